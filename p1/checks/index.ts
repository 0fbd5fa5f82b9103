import { ensure, scriptedCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { ensureQuestionSent } from '../../src/course/check/question-sent.ts';
import { replyText } from '../../src/trace/trace.ts';
import { cheapestFlight } from '../fares.ts';
import { judgeChain } from './judge.ts';

/** As the reader, the model notes this route whatever was asked. As the writer, it echoes. */
function chain(name: string, todo: number, question: string, noted?: string): CheckCase {
  const [from = '', to = ''] = noted?.split('→') ?? [];
  const route = noted ? { from, to } : undefined;
  return scriptedCase({
    name,
    todo,
    question,
    script({ request, messages }) {
      if (request.tools.length === 0) return `Offer: ${messages.at(-1)?.text}`;
      return route ? { tool: 'noteRoute', input: route } : 'Hello! Where would you like to fly?';
    },
    mayThrow: true,
    judge(trace) {
      const outcome = judgeChain(trace);
      ensureQuestionSent(trace);
      const fare = String(cheapestFlight(route)?.priceEur);
      const offer = trace.steps[1]?.text;
      ensure(offer === undefined || (offer.includes(fare) && replyText(trace).includes(offer)), {
        expected: `the writer's offer, with the fare of ${fare}`,
        happened: `The reply was: ${replyText(trace)}`,
        advice: 'Send the flight to the writer, and return what it writes.',
      });
      return outcome;
    },
  });
}

// Refinements that a first gate may well lack. The pass mark leaves room, so a miss is advice.
const REFINEMENTS = [
  chain('A blank city stops the chain', 1, 'Any flights to Oslo?', '→Oslo'),
  chain('An added country does not stop it', 1, 'Paris to Oslo.', 'Paris, France→Oslo, Norway'),
].map((each): CheckCase => ({ ...each, weight: 'counted' }));

const plan: CheckPlan = {
  cases: [
    // The invented cities are ones that we fly to, so the second gate cannot do the first's job.
    chain('An invented starting city stops the chain', 1, 'Fly me to Rome.', 'Dublin→Rome'),
    chain('An invented destination stops it', 1, 'From Oslo to somewhere warm.', 'Oslo→Madrid'),
    chain('A form that was not filled in stops it', 1, 'Hello there.'),
    chain('A city that we do not serve stops it', 2, 'Berlin to Cairo, please.', 'Berlin→Cairo'),
    chain('A search that finds nothing stops it', 2, 'From Rome to Rome, please.', 'Rome→Rome'),
    chain('A good request gets its offer', 1, 'Tokyo to Madrid, one way.', 'Tokyo→Madrid'),
    chain('So does one typed in lower case', 1, 'get me to porto from dublin', 'Dublin→Porto'),
    ...REFINEMENTS,
  ],
  mayMiss: { live: REFINEMENTS.length, offline: REFINEMENTS.length },
};

export default plan;
