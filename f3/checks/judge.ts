import { isRecord, tryParseJson } from '../../src/base/json.ts';
import { judge, sameValue } from '../../src/judge/judge.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { Trace } from '../../src/trace/trace.ts';

/** A message and the trip in it. `nights` is null when the message does not say. */
export interface Booking {
  request: string;
  trip: { city: string; nights: number | null; transport: string };
}

export function asksForShape({ steps: [first] }: Trace): boolean {
  const format = first?.request.responseFormat;
  return format?.type === 'json' && format.schema !== undefined;
}

/** Unlike JSON, it shows NaN as NaN. */
function show(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (!isRecord(value)) return JSON.stringify(value) ?? 'nothing';
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`);
  return `{ ${fields.join(', ')} }`;
}

function likelyCause(trace: Trace, isModelRight: boolean): string {
  if (!asksForShape(trace)) {
    return 'The model wrote for a reader, and the code had to guess at its wording. Ask for a shape (TODO 2).';
  }
  return isModelRight
    ? "The model's JSON is right, and answer() does not use it (TODO 3)."
    : 'The shape is right and a value is not. A schema cannot tell: say in the instructions what each field may hold.';
}

export function judgeTrip(trace: Trace, trip: Booking['trip']): Outcome {
  if (trace.failure) return judge(trace);
  if (sameValue(trip, trace.result)) return pass(`answer() returned ${show(trace.result)}.`);
  const written = trace.steps.at(-1)?.text ?? '';
  return fail({
    expected: show(trip),
    happened: `The model wrote: ${written}\nanswer() returned ${show(trace.result ?? written)}.`,
    advice: likelyCause(trace, sameValue(trip, tryParseJson(written))),
  });
}
