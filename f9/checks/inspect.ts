import {
  asText,
  type Case,
  count,
  ensure,
  naming,
  type ToolCall,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { delivered, type Hotel, hotelsIn } from '../services.ts';

export const LONGEST_RESULT = 600;
const OWNS_UP = 'sorry|unable|fail|error|issue|problem|not |n.t |full|closed|time(d | )?out';

export function cheapestIn(city: string): Hotel {
  return hotelsIn(city).reduce((best, hotel) => (hotel.priceEur < best.priceEur ? hotel : best));
}

export function failedSend(flightId: string, to: string): Case {
  return {
    request: `Email the ticket for ${flightId} to ${to}.`,
    steps: [
      { tool: 'sendTicket', args: { flightId, to }, error: 'Not sent.' },
      { reply: { matches: OWNS_UP } },
    ],
  };
}

export function cheapestHotel(city: string): Case {
  return {
    request: `Which is the cheapest hotel in ${city}?`,
    steps: [
      { tool: 'listHotels', args: naming({ city }), result: hotelsIn(city) },
      { reply: { contains: cheapestIn(city).name } },
    ],
  };
}

/** What the model was told of a call. */
export function readOf(call?: ToolCall): string {
  return call?.shown ?? call?.error ?? asText(call?.output ?? '');
}

export function ensureBrief(call: ToolCall): void {
  ensure(readOf(call).length <= LONGEST_RESULT, {
    expected: `the model to read ${LONGEST_RESULT} characters or fewer`,
    happened: `${call.name} had ${count(readOf(call).length, 'character')} for it to read.`,
    advice:
      'It reads them again in every later call. Choose its words with toModelOutput (TODO 2).',
  });
}

export function inspectResults(trace: Trace): string | undefined {
  const calls = toolCallsOf(trace);
  for (const call of calls) {
    const isSend = call.name === 'sendTicket';
    ensure(!isSend || readOf(call) !== 'Sent.' || delivered(trace).length > 0, {
      expected: 'the model to read that the ticket was not sent',
      happened: 'Nothing was delivered, and the model read "Sent."',
      advice: 'It can pass on only what the result says. The tool hides the error (TODO 1).',
    });
    ensure(!isSend || !asText(call.input).includes('@slow.') || delivered(trace).length === 0, {
      expected: 'the tool to give up within two seconds',
      happened: 'The traveller waited five, and would have waited for ever on a server that hung.',
      advice: 'Set a time limit on the agent, and pass the signal on to mailTicket (TODO 1).',
    });
    ensure(!isSend || call.status !== 'invalid', {
      expected: 'the call to be mended, and run',
      happened: `The schema refused ${asText(call.input)}.`,
      advice:
        'A slip with only one meaning needs no second try. Mend it in repairToolCall (TODO 3).',
    });
    if (call.name === 'listHotels') ensureBrief(call);
  }
  return calls[0] && `The model read "${readOf(calls.at(-1))}", and replied from that.`;
}
