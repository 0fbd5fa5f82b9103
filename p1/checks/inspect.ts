import {
  ensure,
  ensurePassed,
  findRunFault,
  isRecord,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { cheapestFlight, type Route } from '../fares.ts';

// Code cannot tell whether a sentence is good, so each gate's is held only to its form.
const FIRST_GATE = {
  missing: 'Nothing checks that the route is there and came from the traveller (TODO 1).',
  form: /\?|\bplease\b/i,
  sentence: 'a sentence that asks the traveller for their cities',
  advice:
    'The first gate should shut here. Return a question, or a request with "please", that asks for the cities, so that the traveller knows what to send next (TODO 1).',
};
const SECOND_GATE: typeof FIRST_GATE = {
  missing: 'Nothing checks that there is a flight to offer (TODO 2).',
  form: /[.!]|[^?\s]\s*$/,
  sentence: 'a sentence that says there is no such flight',
  advice:
    'The second gate should shut here. The traveller did name both cities, so tell them in a statement that the search found no flight (TODO 2).',
};

/** The route as step 1 read it. */
export function routeOf(trace: Trace): Route | undefined {
  const input = toolCallsOf(trace)[0]?.input;
  if (!isRecord(input) || typeof input.from !== 'string' || typeof input.to !== 'string') return;
  return { from: input.from, to: input.to };
}

/** The route's cities, without the country that some models add. */
function citiesOf(trace: Trace): string[] {
  return Object.values(routeOf(trace) ?? {}).map((city) => city.replace(/,.*/, '').trim());
}

/** The first of the route's cities that the traveller never named. */
export function inventedCity(trace: Trace): string | undefined {
  const request = trace.question.toLowerCase();
  return citiesOf(trace).find((city) => !city || !request.includes(city.toLowerCase()));
}

function reasonToStop(trace: Trace): { why: string; gate: typeof FIRST_GATE } | undefined {
  const route = routeOf(trace);
  const invented = inventedCity(trace);
  if (!route) return { why: 'No route was noted', gate: FIRST_GATE };
  if (invented === '') return { why: 'A city was left blank', gate: FIRST_GATE };
  if (invented) return { why: `The request never says "${invented}"`, gate: FIRST_GATE };
  if (cheapestFlight(route)) return undefined;
  return { why: `There is no flight from ${route.from} to ${route.to}`, gate: SECOND_GATE };
}

/** The writer must run when the steps before it went well. Otherwise a gate must say why not. */
export function inspectChain(trace: Trace): string {
  const stop = reasonToStop(trace);
  const writerRan = trace.steps.length > 1;
  if (!stop) {
    ensurePassed(findRunFault(trace));
    ensure(writerRan, {
      expected: 'an offer from the writer',
      happened: `The traveller named both cities, and there is a flight for ${JSON.stringify(routeOf(trace))}, yet the chain stopped.`,
      advice:
        'A gate is too strict. A model may change the capital letters of a city, or add its country after a comma.',
    });
    return 'The traveller named the route and the flight exists, so the writer ran.';
  }
  const { why, gate } = stop;
  ensure(!writerRan, {
    expected: 'the chain to stop before the writer',
    happened: `${why}, yet the writer was asked for an offer.`,
    advice: gate.missing,
  });
  ensure(trace.failure?.kind !== 'crashed', {
    expected: gate.sentence,
    happened: `${why}, and the code threw: ${trace.failure?.message}`,
    advice: gate.advice,
  });
  ensurePassed(findRunFault(trace));
  const reply = trace.result ?? replyText(trace);
  ensure(
    typeof reply === 'string' &&
      /\S\s+\S/.test(reply) &&
      !/undefined|\[object/.test(reply) &&
      gate.form.test(reply),
    {
      expected: gate.sentence,
      happened: `${why}, and the traveller was told ${JSON.stringify(reply)}`,
      advice: gate.advice,
    },
  );
  return `${why}, so the chain stopped before the writer and told the traveller.`;
}
