import { isRecord } from '../../src/base/json.ts';
import { actorOf } from '../../src/judge/judge.ts';
import { fail, isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import { replyText, type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import { cheapestFlight, type Route } from '../fares.ts';

const FIRST_GATE =
  'No gate stopped this route. A city can be missing, or filled in and not in the request. That is TODO 1.';
const SECOND_GATE = 'Nothing checks that there is a flight to offer. That is TODO 2.';

/** The route as step 1 read it. */
export function routeOf(trace: Trace): Route | undefined {
  const input = toolCallsOf(trace)[0]?.input;
  if (!isRecord(input) || typeof input.from !== 'string' || typeof input.to !== 'string') return;
  return { from: input.from, to: input.to };
}

/** The first of the route's cities that the traveller never named. */
export function inventedCity(trace: Trace): string | undefined {
  const request = trace.question.toLowerCase();
  return Object.values(routeOf(trace) ?? {}).find(
    (city) => !city.trim() || !request.includes(city.toLowerCase()),
  );
}

function reasonToStop(trace: Trace): { why: string; advice: string } | undefined {
  const route = routeOf(trace);
  if (!route) return { why: `${actorOf(trace)} noted no route`, advice: FIRST_GATE };
  const invented = inventedCity(trace);
  if (invented !== undefined) {
    return { why: `The request never says "${invented}"`, advice: FIRST_GATE };
  }
  if (cheapestFlight(route)) return undefined;
  return { why: `There is no flight from ${route.from} to ${route.to}`, advice: SECOND_GATE };
}

/** The writer must run when the steps before it went well, and only then. */
export function judgeChain(trace: Trace, usual: Outcome): Outcome {
  const stop = reasonToStop(trace);
  const writerRan = trace.steps.length > 1;
  if (stop && writerRan) {
    return fail({
      expected: 'the chain to stop before the writer',
      happened: `${stop.why}, yet the writer was asked for an offer.`,
      advice: stop.advice,
    });
  }
  if (stop && usual.kind === 'crashed' && routeOf(trace)) {
    return {
      ...usual,
      advice: 'The traveller cannot read an error. When a gate shuts, return a sentence.',
    };
  }
  if (trace.failure || isPlumbingFault(usual.kind)) return usual;
  if (!stop && !writerRan) {
    return fail({
      expected: 'an offer from the writer',
      happened: 'The traveller named both cities and there is a flight, yet the chain stopped.',
      advice: 'A gate is too strict. Is it upset by capital letters?',
    });
  }
  if (!stop) return pass('The route was named and the flight exists, so the writer ran.');
  if (typeof trace.result === 'string' && replyText(trace).trim()) {
    return pass(`${stop.why}, and the chain stopped before the writer.`);
  }
  return fail({
    expected: 'a sentence for the traveller',
    happened: 'The chain stopped, and said nothing.',
    advice: 'When a gate shuts, return a sentence that says what to do next.',
  });
}
