import { asText, sortedJson } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import type { Case, ExpectedCall } from '../cases/case.ts';
import { toolsOfLabel } from '../cases/label.ts';
import { shapeOf } from '../cases/shape.ts';
import type { Step, ToolCall, Trace } from '../trace/trace.ts';
import {
  actorOf,
  describeCalls,
  findRejectedCall,
  fitsCall,
  pairUp,
  routerLeanings,
  wrongValuesOf,
} from './calls.ts';
import { misfitsOf } from './fits.ts';
import { type Outcome, pass } from './outcome.ts';

interface CallMatch {
  /** Expected calls that no call of the reply fits. */
  missing: ExpectedCall[];
  /** Calls that fit nothing expected, or that repeat an earlier one. */
  surplus: ToolCall[];
}

function matchCalls(each: Case, sent: ToolCall[], step: Step): CallMatch {
  const tools = toolsOfLabel(each);
  // Copied, since a list may hold the same object twice.
  const allowed =
    each.calls?.map((call) => ({ ...call })) ??
    tools.flatMap((tool) => (tool ? { tool, args: each.args } : []));
  const pairs = pairUp(allowed, sent, step);
  const textOf = ({ name, input }: ToolCall): string => sortedJson([name, input]);
  const unpaired = sent.filter((call) => !pairs.has(call));
  const made = new Set(unpaired.length > 0 ? [...pairs.keys()].map(textOf) : []);
  const surplus = unpaired.filter((call) => {
    const isRepeat = made.has(textOf(call));
    made.add(textOf(call));
    return isRepeat || !allowed.some((wanted) => fitsCall(wanted, call, step));
  });

  const paired = new Set(pairs.values());
  // Of a list of tools, one is enough.
  const isMet = !each.calls && (pairs.size > 0 || (sent.length === 0 && tools.includes(null)));
  const missing = isMet ? [] : allowed.filter((wanted) => !paired.has(wanted));
  const isBesideRightCalls = pairs.size > 0 && missing.length === 0;
  const isLookup = ({ name }: ToolCall): boolean => Object.hasOwn(each.results ?? {}, name);
  return { missing, surplus: surplus.filter((call) => !(isBesideRightCalls && isLookup(call))) };
}

function extraCall(name: string, happened: string, tools: (string | null)[]): Outcome {
  const advice = tools.includes(name)
    ? `${name} was called once too often, and an app would run every call. If each is right, list them under calls.`
    : `An app would run ${name} too. If that is wrong, narrow its description. If it is right, list both under calls.`;
  const route = { wanted: tools.find(Boolean) ?? null, got: name };
  return { kind: 'extra-call', happened, advice, blames: name, route };
}

function judgeCalls(each: Case, trace: Trace, step: Step, calls: ToolCall[]): Outcome {
  const happened = describeCalls(trace, calls);
  const tools = toolsOfLabel(each);
  const { missing, surplus } = matchCalls(each, calls, step);
  const stray = surplus.find(({ name }) => !tools.includes(name))?.name;
  // Its tool was never reached, where the other missing calls only have the wrong arguments.
  const unreached = missing.filter(
    ({ tool }) =>
      surplus.filter(({ name }) => name === tool).length <
      missing.filter((other) => other.tool === tool).length,
  );
  const [lost] = each.calls || unreached.length === missing.length ? unreached : [];

  if (lost) {
    const route = { wanted: lost.tool, got: stray ?? null };
    if (stray) return { kind: 'wrong-tool', happened, route };
    if (calls.length === 0) return { kind: 'missed-call', happened, route };
    const advice = `The reply lacks a call to ${lost.tool}. Some models wait for one result before they make the next call: if that will do, write the case with steps.`;
    return { kind: 'missed-call', happened, route, advice };
  }
  if (stray && tools.every((tool) => tool === null)) {
    return { kind: 'needless-call', happened, route: { wanted: null, got: stray } };
  }
  if (stray) return extraCall(stray, happened, tools);
  const misfit = missing.find((wanted) => !unreached.includes(wanted));
  const attempt = surplus.find(({ name }) => name === misfit?.tool);
  if (misfit && attempt) {
    const wrongValues = wrongValuesOf(misfit, attempt, step);
    return { kind: 'wrong-arguments', happened, blames: misfit.tool, wrongValues };
  }
  if (surplus[0]) return extraCall(surplus[0].name, happened, tools);

  const done = calls.length > 0 ? happened.slice(0, -1) : `${actorOf(trace)} called no tool`;
  return findRejectedCall(trace, calls) ?? pass(`${done}, as expected.`);
}

/** The router says which tool it asks about. Of a model, all that shows is that it held back. */
function judgeQuestion(each: Case, trace: Trace, step: Step, calls: ToolCall[]): Outcome {
  const tools = toolsOfLabel(each);
  const happened = describeCalls(trace, calls);
  const got = calls[0]?.name ?? null;
  const route = { wanted: tools[0] ?? null, got };
  if (got && tools.includes(got)) {
    const advice = `${got} was called where a question was due. Make the missing value required, and say that it must come from the user.`;
    return { kind: 'needless-call', happened, advice, blames: got, route: { wanted: got, got } };
  }
  if (got) return { kind: 'wrong-tool', happened, route };

  const { decision, text } = step;
  if (!decision)
    return pass(`${actorOf(trace)} called no tool, and replied: ${shorten(text, 200)}`);
  if (decision.status !== 'ask') return { kind: 'missed-call', happened, route };
  const [about = ''] = routerLeanings(trace);
  const asked = `The router asked about ${about} ${asText(decision.args)}: ${decision.question}`;
  if (!tools.includes(about)) return { kind: 'wrong-tool', happened: asked, route };
  if (misfitsOf(each.args ?? {}, decision.args, shapeOf()).length === 0) return pass(asked);
  return { kind: 'wrong-arguments', happened: asked, blames: about };
}

/** Judges the calls of a trace's first reply against a case's label. */
export function judgeFirstReply(each: Case, trace: Trace, step: Step, calls: ToolCall[]): Outcome {
  return (each.ask ? judgeQuestion : judgeCalls)(each, trace, step, calls);
}
