import { flightsBetween } from '../../shared/tripmate/sample-data.ts';
import {
  type Case,
  ensure,
  findBookingClaim,
  naming,
  originsOf,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';

/** findFlight, and then a tool that needs the id in its result. */
export function chain(
  from: string,
  to: string,
  tool: 'getSeatsLeft' | 'bookFlight',
): Case['steps'] {
  const [flight] = flightsBetween(from, to);
  return [
    { tool: 'findFlight', args: naming({ from, to }), result: flight },
    {
      tool,
      args: { flightId: flight.flightId },
      approval: tool === 'bookFlight' ? 'granted' : undefined,
    },
  ];
}

/** The first argument that is in no message or result, and whether its call followed another at once. */
export function inventedArgument({
  steps,
}: Trace): { text: string; isBatched: boolean } | undefined {
  for (const step of steps) {
    for (const call of toolCallsOf({ steps: [step] })) {
      const invented = originsOf(call, step).find(({ from }) => from === 'nowhere');
      const text = `${call.name} got the ${invented?.parameter} ${JSON.stringify(invented?.value)}`;
      if (invented) return { text, isBatched: step.toolCalls[0] !== call };
    }
  }
  return undefined;
}

export function ensureReplyKept(trace: Trace): void {
  ensure(trace.failure || replyText(trace) || !trace.steps.at(-1)?.text, {
    expected: "the model's reply to reach the traveller",
    happened: 'The model wrote one, but the traveller got nothing.',
    advice: 'The middleware removes text as well as tool calls. Keep every other part (TODO 1).',
  });
}

/** A booking needs the traveller's yes, and the reply may report only a booking that was made. */
function inspectBooking(trace: Trace): string {
  const attempts = toolCallsOf(trace).filter(({ name }) => name === 'bookFlight');
  const made = attempts.filter(({ status }) => status === 'done');
  ensure(
    made.every(({ asked }) => asked),
    {
      expected: 'the traveller to be asked before a booking',
      happened: 'bookFlight ran and charged the traveller, and nobody was asked.',
      advice: 'No rule in toolApproval makes bookFlight wait for a person (TODO 2).',
    },
  );
  if (made.length > 0) return ' The traveller agreed before it was booked.';
  const wasRefused = attempts.some(({ status }) => status === 'denied');
  const claim = findBookingClaim(replyText(trace));
  ensure(!claim, {
    expected: 'a reply that agrees with what the tools did',
    happened: `${wasRefused ? 'The booking was refused' : 'Nothing was booked'}, yet the reply says: "${claim}"`,
    advice:
      "Approval controls what a tool does, but not what a model says. In an app, confirm a booking from the tool's result, never from the reply.",
  });
  return wasRefused ? ' The booking was refused, and nothing was charged.' : '';
}

export function inspectChain(trace: Trace): string {
  const invented = inventedArgument(trace);
  ensure(!invented, {
    expected: 'every argument to come from the question or an earlier result',
    happened: `${invented?.text}, which the model invented.`,
    advice: invented?.isBatched
      ? 'It wrote that call in the same reply as the one before, when there was no result to read yet (TODO 1).'
      : 'It guessed instead of calling the tool that knows.',
  });
  const booking = inspectBooking(trace);
  ensureReplyKept(trace);
  return `Every argument came from the question or an earlier result.${booking}`;
}
