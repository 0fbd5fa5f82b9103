import fc from 'fast-check';
import { CITY_NAMES } from '../../shared/tripmate/cities.ts';
import {
  type AgentModule,
  asText,
  type Check,
  ensure,
  forAll,
  mentions,
  type Submission,
  type ToolCall,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { delivered, hotelsIn, REFUSALS } from '../services.ts';
import { cheapestHotel, cheapestIn, ensureBrief, failedSend, readOf } from './inspect.ts';

type Module = AgentModule & { agent: { settings: { timeout?: { toolMs?: number } } } };

const flightNumbers = fc.integer({ min: 1, max: 9999 });
// The last two would be spoilt by a repair that reached beyond the id.
const mailboxes = fc.constantFrom('me', 'Front.Desk', 'tm12', 'tm-7');

async function send(
  { play }: Submission,
  flightId: string,
  to: string,
): Promise<{ call?: ToolCall; sent: string }> {
  const trace = await play('Send it.', [{ tool: 'sendTicket', input: { to, flightId } }, 'I see.']);
  const sent = delivered(trace).map((each) => `${each.flightId} to ${each.to}`);
  return { call: toolCallsOf(trace)[0], sent: sent.join(' and ') };
}

function tellsWhy(submission: Submission): Promise<void> {
  const refusals = fc.constantFrom(...Object.entries(REFUSALS));
  return forAll(
    fc.tuple(flightNumbers, mailboxes, refusals),
    async ([number, name, [domain, why]]) => {
      const { call } = await send(submission, `TM-${number}`, `${name}@${domain}`);
      ensure(readOf(call).includes(why), {
        expected: `the model to read that ${why}`,
        happened: `It read: ${readOf(call) || 'nothing'}`,
        advice:
          'Only the service knows the reason. Let its error be thrown, or return its message.',
      });
      const to = `${name}@home.example`;
      const good = await send(submission, `TM-${number}`, to);
      ensure(
        good.sent === `TM-${number} to ${to}` && good.call?.status === 'done' && readOf(good.call),
        {
          expected: `a ticket for ${to} to be sent once, and the model to be told`,
          happened: `Delivered: ${good.sent || 'nothing'}. The model read: ${readOf(good.call) || 'nothing'}`,
          advice: 'Await mailTicket, and return a few words when it has worked.',
        },
      );
    },
  );
}

async function givesUp(submission: Submission<Module>): Promise<void> {
  const { toolMs = 0 } = submission.module.agent.settings.timeout ?? {};
  ensure(toolMs >= 1000 && toolMs <= 2000, {
    expected: 'a limit of 1000 to 2000 milliseconds on each tool',
    happened: `The agent's timeout.toolMs is ${toolMs || 'not set'}.`,
    advice:
      'A limit on the whole run would end it with no reply. One on each tool lets the model explain.',
  });
  const { call, sent } = await send(submission, 'TM-107', 'me@slow.example');
  ensure(!sent && /time|abort/i.test(readOf(call)), {
    expected: 'the send to be given up, and the model to read that it timed out',
    happened: `${sent ? 'The tool waited for the server' : 'Nothing was sent'}, and the model read: ${readOf(call)}`,
    advice:
      "The limit only aborts a signal. Take abortSignal from execute's second argument, and pass it to mailTicket.",
  });
}

function isBrief({ play }: Submission): Promise<void> {
  return forAll(fc.constantFrom(...CITY_NAMES), async (city) => {
    const trace = await play('Where to stay?', [{ tool: 'listHotels', input: { city } }, 'I see.']);
    const call = toolCallsOf(trace)[0] as ToolCall;
    const hotels = hotelsIn(city);
    ensureBrief(call);
    ensure(
      hotels.every(({ photo }) => asText(call.output).includes(photo)),
      {
        expected: `execute to return all ${hotels.length} hotels, for the app's page`,
        happened: 'Some of them, or their photos, are gone.',
        advice: 'Leave execute as it was. toModelOutput changes only what the model reads.',
      },
    );
    const { name, priceEur } = cheapestIn(city);
    ensure(
      [name, priceEur, hotels.length].every((fact) => mentions(readOf(call), fact)),
      {
        expected: `the model to read that there are ${hotels.length}, and that the ${name} costs ${priceEur}`,
        happened: `It read: ${readOf(call)}`,
        advice:
          "Give each hotel's name and priceEur. The list is in no order, so sort it by price. Without the count, the model takes your few for all there are.",
      },
    );
  });
}

function mendsSlips(submission: Submission): Promise<void> {
  const slips = fc.constantFrom('tm ', 'tm-', 'TM ', 'TM', 'tm', 'Tm-');
  return forAll(fc.tuple(slips, flightNumbers, mailboxes), async ([slip, number, name]) => {
    const to = `${name}@home.example`;
    const { sent } = await send(submission, `${slip}${number}`, to);
    ensure(sent === `TM-${number} to ${to}`, {
      expected: `"${slip}${number}" to send TM-${number} to ${to}`,
      happened: `Delivered: ${sent || 'nothing'}.`,
      advice:
        'Return the call with its input mended, as JSON text. Change the id alone, whether a space, a hyphen or nothing stands in it.',
    });
  });
}

function guessesNothing(submission: Submission): Promise<void> {
  const unclear = fc.tuple(fc.constantFrom('BA ', 'XTM-', 'TM-12 or '), flightNumbers);
  return forAll(
    fc.oneof(
      fc.constant('my flight'),
      unclear.map((parts) => parts.join('')),
    ),
    async (id) => {
      const { call, sent } = await send(submission, id, 'me@home.example');
      ensure(!sent && /flightId/.test(readOf(call)), {
        expected: `"${id}" to be refused, and the model to read why`,
        happened: sent ? `Your repair guessed, and sent ${sent}.` : `It read: ${readOf(call)}`,
        advice:
          'Mend only an id that is "tm" and a number, and nothing else. For the rest, return null.',
      });
    },
  );
}

export default {
  code: [
    { name: 'The model reads why a send failed', todo: 1, run: tellsWhy },
    { name: 'A slow server is given up on', todo: 1, run: givesUp },
    { name: 'The model reads a few hotels, and the page gets them all', todo: 2, run: isBrief },
    { name: 'A slip in an id is mended', todo: 3, run: mendsSlips },
    { name: 'An id that could mean anything is not guessed at', todo: 3, run: guessesNothing },
  ],
  cases: [
    { ...failedSend('TM-107', 'desk@closed.example'), todo: 1 },
    { ...cheapestHotel('Oslo'), todo: 2 },
  ],
} satisfies Check<Module>;
