import { inspect } from 'node:util';
import type { JSONSchema7 } from 'ai';
import {
  ensure,
  fits,
  isPlumbingFault,
  naming,
  type Outcome,
  type Trace,
  tryParseJson,
} from '../../src/course/kit.ts';

export interface Trip {
  city: string;
  /** Null when the message does not say. */
  nights: number | null;
  transport: string;
}

/** The trip in each message. The first three are the lesson's queries. */
export const TRIPS: Record<string, Trip> = {
  'We are flying to Lisbon for three nights.': { city: 'Lisbon', nights: 3, transport: 'plane' },
  'A week in Porto, and we will go by rail.': { city: 'Porto', nights: 7, transport: 'train' },
  'I would love to take the train to Oslo.': { city: 'Oslo', nights: null, transport: 'train' },
  'Book a flight to Tokyo, 10 nights.': { city: 'Tokyo', nights: 10, transport: 'plane' },
  'Four of us want 5 nights in Rome, by train.': { city: 'Rome', nights: 5, transport: 'train' },
  'Berlin by car, two nights.': { city: 'Berlin', nights: 2, transport: 'car' },
};

export function schemaSent({ steps: [first] }: Trace): JSONSchema7 | undefined {
  const format = first?.request.responseFormat;
  return format?.type === 'json' ? format.schema : undefined;
}

export function ensureTrip(trace: Trace, trip: Trip): void {
  const written = trace.steps.at(-1)?.text ?? '';
  const wanted = { ...trip, ...naming({ city: trip.city }) };
  const advice = fits(wanted, tryParseJson(written))
    ? "The model's JSON is right, but answer() does not return it (TODO 3)."
    : 'The shape is right, but a value is wrong, and a schema cannot know that. Say in the instructions what each field should hold.';
  ensure(fits(wanted, trace.result), {
    expected: inspect(trip),
    happened: `The model wrote: ${written}\nanswer() returned ${inspect(trace.result ?? written)}.`,
    advice: schemaSent(trace)
      ? advice
      : 'With no schema, the model words its reply as it likes, and the code has to guess. Ask for output in the shape of Trip (TODO 2).',
  });
}

export function inspectTrip(trace: Trace, { kind }: Outcome): string | undefined {
  if (isPlumbingFault(kind)) return undefined;
  const trip = TRIPS[trace.question];
  if (trip && !trace.failure) ensureTrip(trace, trip);
  ensure(schemaSent(trace), {
    expected: 'a request that carries the schema',
    happened: 'It carries none, so a model may word its reply any way it likes.',
    advice:
      'Ask for output in the shape of Trip (TODO 2). To see a small model go wrong without it: npm run f3 -- --recorded',
  });
  return `answer() returned ${inspect(trace.result)}${trip ? '.' : ', which fits the schema. To see whether it is true, compare it with your message.'}`;
}
