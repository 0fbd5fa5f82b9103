import { judge } from '../../src/judge/judge.ts';
import { fail, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan } from '../../src/lesson/check/check-case.ts';
import type { Connection } from '../../src/model/connection.ts';
import { scripted } from '../../src/model/scripted.ts';
import { replyText } from '../../src/trace/trace.ts';
import { cheapestFlight, type Route } from '../fares.ts';
import { judgeChain } from './judge-chain.ts';

/** As the reader, it notes `route` whatever was asked. As the writer, it repeats its prompt. */
function noting(route?: Route): Connection {
  return scripted(({ request, messages }) => {
    if (request.tools.length === 0) return `Offer: ${messages.at(-1)?.text}`;
    return route ? { tool: 'noteRoute', input: route } : 'Happy to help!';
  });
}

function stops(name: string, todo: number, request: string, route?: Route): CheckCase {
  return {
    name,
    uses: 'code',
    todo,
    async run({ ask }) {
      const trace = await ask(request, { model: noting(route) });
      return judgeChain(trace, judge(trace));
    },
  };
}

function reachesTheWriter(name: string, request: string, route: Route): CheckCase {
  return {
    name,
    uses: 'code',
    todo: 1,
    async run({ ask }) {
      const trace = await ask(request, { model: noting(route) });
      const outcome = judgeChain(trace, judge(trace));
      if (outcome.kind !== 'pass') return outcome;
      const fare = String(cheapestFlight(route)?.priceEur);
      if (replyText(trace).includes(fare)) return pass(`The offer has the real fare, ${fare}.`);
      return fail({
        expected: `the writer's offer, with the fare of ${fare}`,
        happened: `The reply was: ${replyText(trace)}`,
        advice: 'Send the flight to the writer, and return what it writes.',
      });
    },
  };
}

// The invented cities are ones that we fly from, so the second gate cannot stand in for the first.
const plan: CheckPlan = {
  cases: [
    stops('An invented starting city stops the chain', 1, 'I need a flight to Rome.', {
      from: 'Dublin',
      to: 'Rome',
    }),
    stops('An invented destination stops it', 1, 'Get me from Oslo to somewhere warm.', {
      from: 'Oslo',
      to: 'Madrid',
    }),
    stops('A form that was not filled in stops it', 1, 'Hello there.'),
    stops('A city that we do not serve stops it', 2, 'From Berlin to Cairo, please.', {
      from: 'Berlin',
      to: 'Cairo',
    }),
    stops('A search that finds nothing stops it', 2, 'From Rome to Rome, please.', {
      from: 'Rome',
      to: 'Rome',
    }),
    reachesTheWriter('A good request gets its offer', 'Tokyo to Madrid, one way.', {
      from: 'Tokyo',
      to: 'Madrid',
    }),
    reachesTheWriter('So does one typed in lower case', 'get me to porto from dublin', {
      from: 'Dublin',
      to: 'Porto',
    }),
  ],
};

export default plan;
