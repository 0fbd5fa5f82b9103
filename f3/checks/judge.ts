import type { JSONSchema7 } from '@ai-sdk/provider';
import { isRecord, tryParseJson } from '../../src/base/json.ts';
import { ensure } from '../../src/course/check/cases.ts';
import { fitsValue } from '../../src/judge/first-call.ts';
import { type Outcome, pass } from '../../src/judge/outcome.ts';
import type { Trace } from '../../src/trace/trace.ts';

/** A message and the trip in it. `nights` is null when the message does not say. */
export interface Booking {
  request: string;
  trip: { city: string; nights: number | null; transport: string };
}

export function schemaSent({ steps: [first] }: Trace): JSONSchema7 | undefined {
  const format = first?.request.responseFormat;
  return format?.type === 'json' ? format.schema : undefined;
}

export function returnedTrip({ result }: Trace): Record<string, unknown> {
  return isRecord(result) ? result : {};
}

/** Unlike JSON, it shows NaN as NaN. */
export function show(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (!isRecord(value)) return JSON.stringify(value) ?? 'nothing';
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`);
  return `{ ${fields.join(', ')} }`;
}

function likelyCause(trace: Trace, isModelRight: boolean): string {
  if (!schemaSent(trace)) {
    return 'With no schema, the model words its reply as it likes, and the code has to guess. Ask for output in the shape of Trip (TODO 2).';
  }
  return isModelRight
    ? "The model's JSON is right, but answer() does not return it (TODO 3)."
    : 'The shape is right, but a value is wrong, and a schema cannot know that. Say in the instructions what each field should hold.';
}

export function judgeTrip(trace: Trace, trip: Booking['trip']): Outcome {
  const written = trace.steps.at(-1)?.text ?? '';
  const returned = `answer() returned ${show(trace.result ?? written)}.`;
  ensure(fitsValue(trip, trace.result), {
    expected: show(trip),
    happened: `The model wrote: ${written}\n${returned}`,
    advice: likelyCause(trace, fitsValue(trip, tryParseJson(written))),
  });
  ensure(schemaSent(trace), {
    expected: 'a request that carries the schema',
    happened: `${returned} That is right, but only because the model chose words that the code could search.`,
    advice: likelyCause(trace, true),
  });
  return pass(returned);
}
