import { asText, isRecord } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import type { CallStep } from '../cases/case.ts';
import { describeExpected } from '../cases/matchers.ts';
import { type Shape, shapeAt, shapeOf } from '../cases/shape.ts';
import { withRealNames } from '../model/hide-names.ts';
import { type Origin, originsOf } from '../trace/provenance.ts';
import type { Step, ToolCall, Trace } from '../trace/trace.ts';
import { misfitsOf } from './fits.ts';
import type { Outcome, WrongValue } from './outcome.ts';

type Wanted = Pick<CallStep, 'tool' | 'args'>;

function shapeOfInput({ name }: ToolCall, step: Step): Shape {
  return shapeOf(step.request.tools.find((tool) => tool.name === name)?.inputSchema);
}

export function isCallTo({ tool }: Wanted, call: ToolCall): boolean {
  return [tool].flat().includes(call.name);
}

export function fitsCall(wanted: Wanted, call: ToolCall, step: Step): boolean {
  if (!isCallTo(wanted, call)) return false;
  return !wanted.args || misfitsOf(wanted.args, call.input, shapeOfInput(call, step)).length === 0;
}

/** Gives each expected call a sent one of its own. A loose one gives way to an exact one. */
export function pairUp<Expected extends Wanted>(
  expected: Expected[],
  sent: ToolCall[],
  step: Step,
): Map<ToolCall, Expected> {
  const pairs = new Map<ToolCall, Expected>();
  const place = (wanted: Expected, tried: Set<ToolCall>): boolean => {
    const fitting = sent.filter((call) => fitsCall(wanted, call, step));
    const free =
      fitting.find((call) => !pairs.has(call)) ??
      fitting.find((call) => {
        const holder = pairs.get(call);
        return holder && !tried.has(call) && place(holder, tried.add(call));
      });
    if (free) pairs.set(free, wanted);
    return free !== undefined;
  };
  for (const wanted of expected) place(wanted, new Set());
  return pairs;
}

function whereFrom({ from, tool }: Origin): string {
  return {
    question: 'which is in the request',
    earlier: 'which is in an earlier message',
    result: `which is in the result of ${tool}`,
    instructions: 'which is in the instructions',
    choice: 'which the schema offers',
    nowhere: 'which is in no message or result',
  }[from];
}

/** Each argument that is not as expected, and where the model could have read it. */
export function wrongValuesOf({ args = {} }: Wanted, call: ToolCall, step: Step): WrongValue[] {
  const shape = shapeOfInput(call, step);
  const origins = originsOf(call, step);
  const shown = (value: unknown, text: string): string =>
    shorten(typeof value === 'string' && value.trim() ? value : text, 200);
  return misfitsOf(args, call.input, shape).map((parameter) => {
    const origin = origins.find((each) => each.parameter === parameter);
    const got = isRecord(call.input) ? call.input[parameter] : undefined;
    return {
      parameter,
      expected: shown(
        args[parameter],
        describeExpected(args[parameter], shapeAt(shape, parameter)),
      ),
      got: origin ? shown(got, JSON.stringify(got)) : 'nothing',
      origin: origin && whereFrom(origin),
    };
  });
}

/** "The model", or whatever stood in its place. */
export function actorOf({ source }: Pick<Trace, 'source'>): string {
  return source.kind === 'offline' ? 'The router' : source.kind === 'you' ? 'You' : 'The model';
}

/** The router speaks of tools by the names that it was sent. This puts the real ones back. */
function unhidden(text: string, { namesHidden, steps }: Trace): string {
  return namesHidden ? withRealNames(text, steps[0]?.request.tools) : text;
}

/** The tools that the router leaned to, even if it lacked a value or could not break a tie. */
export function routerLeanings(trace: Trace): string[] {
  const { tool, tied = [] } = trace.steps[0]?.decision ?? {};
  return (tool ? [tool] : tied).map((name) => unhidden(name, trace));
}

export function describeCalls(trace: Trace, calls: ToolCall[]): string {
  const each = calls.map(({ name, input }) => `${name} ${asText(input)}`);
  if (each.length > 0) return `${actorOf(trace)} called ${each.join(' and ')}.`;
  const reason = trace.steps[0]?.decision?.reason;
  return `${actorOf(trace)} called no tool.${reason ? ` ${unhidden(reason, trace)}` : ''}`;
}

export function findRejectedCall(trace: Trace, calls: ToolCall[]): Outcome | undefined {
  const rejected = calls.find(({ status }) => status === 'invalid');
  return (
    rejected && {
      kind: 'invalid-arguments',
      happened: `${describeCalls(trace, calls)} The schema of ${rejected.name} rejects that: ${rejected.error}.`,
      advice:
        "An app would not run this call. Say in the parameter's description what form and limits it has.",
      blames: rejected.name,
    }
  );
}
