import { asText, isRecord } from '../base/json.ts';
import { describeLabel } from '../cases/label.ts';
import { type Trace, toolCallsOf } from '../trace/trace.ts';
import { actorOf, describeCalls } from './calls.ts';
import { findPlumbingFault, findToolFault } from './faults.ts';
import { type Outcome, pass } from './outcome.ts';

export interface Expectation {
  /** A tool's name, or null when no tool should be called. */
  tool: string | null;
  /** The arguments that matter. Others may be anything. */
  args?: Record<string, unknown>;
}

export interface RoutingCase extends Expectation {
  request: string;
}

type TextRule = (expected: string, got: string) => boolean;

function agree(expected: unknown, got: unknown, isSameText: TextRule): boolean {
  if (Array.isArray(expected)) {
    const sameItem = (item: unknown, at: number): boolean => agree(expected[at], item, isSameText);
    return Array.isArray(got) && got.length === expected.length && got.every(sameItem);
  }
  if (isRecord(expected) && Array.isArray(expected.anyOf) && !(isRecord(got) && 'anyOf' in got)) {
    return expected.anyOf.some((choice) => agree(choice, got, isSameText));
  }
  if (isRecord(expected)) {
    return (
      isRecord(got) &&
      Object.entries(expected).every(([key, item]) => agree(item, got[key], isSameText))
    );
  }
  if (expected === null || got === null || got === undefined) return expected === (got ?? null);
  const [a = '', b = ''] = [expected, got].map((value) => asText(value).trim().toLowerCase());
  const eitherIsNumber = typeof expected === 'number' || typeof got === 'number';
  return eitherIsNumber ? a !== '' && b !== '' && Number(a) === Number(b) : isSameText(a, b);
}

export type ValueRule = (expected: unknown, got: unknown) => boolean;

/** Letter case, outer spaces and quotes around a number make no difference. `{ anyOf }` lists choices. */
export function sameValue(expected: unknown, got: unknown): boolean {
  return agree(expected, got, (a, b) => a === b);
}

/**
 * As `sameValue`, and "Lisbon, Portugal" fits Lisbon, since the course's tools read it so.
 * It is for a lesson's tools alone: nothing says that someone else's would.
 */
export function fitsValue(expected: unknown, got: unknown): boolean {
  return agree(expected, got, (a, b) => a === b || a === b.replace(/\s*,[\p{L} ,.'-]+$/u, ''));
}

/** The first tool that was called, or null. */
export function pickedTool(trace: Trace): string | null {
  return toolCallsOf(trace)[0]?.name ?? null;
}

export { actorOf, routerLeanings } from './calls.ts';

export const whyNoCall = (trace: Trace): string => describeCalls(trace, []);

function judgeRoute(trace: Trace, expectation: Expectation): Outcome {
  const calls = toolCallsOf(trace);
  const [first] = calls;
  const actor = actorOf(trace);
  const expected = describeLabel(expectation);
  if (!first) {
    if (expectation.tool === null) return pass(`${actor} called no tool, as expected.`);
    return { kind: 'missed-call', expected, happened: whyNoCall(trace) };
  }

  const called = `${actor} called ${first.name} ${asText(first.input)}`;
  if (expectation.tool === null) return { kind: 'needless-call', expected, happened: `${called}.` };
  if (first.name !== expectation.tool)
    return { kind: 'wrong-tool', expected, happened: `${called}.` };
  if (!fitsValue(expectation.args ?? {}, first.input)) {
    return { kind: 'wrong-arguments', expected, happened: `${called}.` };
  }
  return pass(`${called}, as expected.`);
}

/** Judges a lesson's run by its first call. Without an expectation it looks only for faults. */
export function judge(trace: Trace, expectation?: Expectation): Outcome {
  const fault = findPlumbingFault(trace);
  const route = expectation && judgeRoute(trace, expectation);
  if (fault) {
    // A fault after the right call is not a misroute, so it is not set against the expected tool.
    const wasRouted = route?.kind === 'pass' && pickedTool(trace) !== null;
    return expectation && !wasRouted ? { ...fault, expected: describeLabel(expectation) } : fault;
  }
  const toolFault = findToolFault(trace);
  if (route && route.kind !== 'pass') {
    return toolFault?.kind === 'invalid-arguments' && route.kind === 'wrong-arguments'
      ? toolFault
      : route;
  }
  const names = toolCallsOf(trace).map(({ name }) => name);
  return toolFault ?? route ?? pass(`${actorOf(trace)} called ${names.join(', ') || 'no tool'}.`);
}
