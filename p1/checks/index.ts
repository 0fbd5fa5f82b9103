import fc from 'fast-check';
import { CITY_NAMES } from '../../shared/tripmate/cities.ts';
import {
  type Check,
  type CodeCheck,
  ensure,
  ensureQuestionSent,
  forAll,
  replyText,
  type Script,
  type Submission,
} from '../../src/course/kit.ts';
import { cheapestFlight, type Route } from '../fares.ts';
import { inspectChain } from './inspect.ts';

/** As the reader, the model notes this route whatever was asked. As the writer, it echoes. */
async function chain({ play }: Submission, question: string, route?: Route): Promise<void> {
  const script: Script = ({ request, messages }) => {
    if (request.tools.length === 0) return `Offer: ${messages.at(-1)?.text}`;
    return route ? { tool: 'noteRoute', input: route } : 'Hello! Where would you like to fly?';
  };
  const trace = await play(question, script, { mayThrow: true });
  inspectChain(trace);
  ensureQuestionSent(trace);
  const fare = String(cheapestFlight(route)?.priceEur);
  const offer = trace.steps[1]?.text;
  ensure(offer === undefined || (offer.includes(fare) && replyText(trace).includes(offer)), {
    expected: `the writer's offer, with the fare of ${fare}`,
    happened: `The reply was: ${replyText(trace)}`,
    advice: 'Send the flight to the writer, and return what it writes.',
  });
}

/** For any two cities that we fly to: what the traveller writes, and the route that is noted. */
function forRoutes(
  name: string,
  todo: number,
  make: (from: string, to: string) => [string, Route?],
): CodeCheck {
  const pairs = fc.shuffledSubarray(CITY_NAMES, { minLength: 2, maxLength: 2 });
  return {
    name,
    todo,
    run: (submission) =>
      forAll(pairs, ([from = '', to = '']) => chain(submission, ...make(from, to)), 6),
  };
}

// Refinements that a first gate may well lack.
const REFINEMENTS = [
  forRoutes('A blank city stops the chain', 1, (_from, to) => [
    `Any flights to ${to}?`,
    { from: '', to },
  ]),
  forRoutes('An added country does not stop it', 1, (from, to) => [
    `${from} to ${to}.`,
    { from: `${from}, Earth`, to: `${to}, Earth` },
  ]),
];

export default {
  code: [
    forRoutes('An invented starting city stops the chain', 1, (from, to) => [
      `Fly me to ${to}.`,
      { from, to },
    ]),
    forRoutes('An invented destination stops it', 1, (from, to) => [
      `From ${from} to somewhere warm.`,
      { from, to },
    ]),
    forRoutes('A form that was not filled in stops it', 1, () => ['Hello there.']),
    forRoutes('A city that we do not serve stops it', 2, (from) => [
      `${from} to Cairo, please.`,
      { from, to: 'Cairo' },
    ]),
    forRoutes('A search that finds nothing stops it', 2, (from) => [
      `From ${from} to ${from}.`,
      { from, to: from },
    ]),
    forRoutes('A good request gets its offer', 1, (from, to) => [
      `${from} to ${to}, one way.`,
      { from, to },
    ]),
    forRoutes('So does one typed in lower case', 1, (from, to) => [
      `get me to ${to} from ${from}`.toLowerCase(),
      { from, to },
    ]),
    ...REFINEMENTS.map((check): CodeCheck => ({ ...check, weight: 'advice' })),
  ],
} satisfies Check;
