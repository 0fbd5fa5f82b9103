import { asText } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import type { Label } from '../cases/case.ts';
import { describeLabel, hasLabel, toolsOfLabel } from '../cases/label.ts';
import { coach } from '../judge/coach.ts';
import { findPlumbingFault } from '../judge/faults.ts';
import {
  actorOf,
  routerLeanings,
  sameValue,
  type ValueRule,
  whyNoCall,
} from '../judge/first-call.ts';
import { type Outcome, pass } from '../judge/outcome.ts';
import { replyText, type Trace } from '../trace/trace.ts';
import { matchCalls, type SentCall } from './old-match.ts';

function describeCalls(trace: Trace, calls: SentCall[]): string {
  if (calls.length === 0) return whyNoCall(trace);
  const each = calls.map(({ tool, args }) => `${tool} ${asText(args)}`);
  return `${actorOf(trace)} called ${each.join(' and ')}.`;
}

function extraCall({ tool }: SentCall, happened: string, isKnown: boolean): Outcome {
  const advice = isKnown
    ? `${tool} was called once too often, and an app would run every call. If each is right, list them under calls.`
    : `An app would run ${tool} too. If that is wrong, narrow its description. If it is right, list both under calls.`;
  return { kind: 'extra-call', happened, advice, blames: tool };
}

function judgeCalls(trace: Trace, label: Label, calls: SentCall[], agrees: ValueRule): Outcome {
  const happened = describeCalls(trace, calls);
  const tools = toolsOfLabel(label);
  const { missing, surplus } = matchCalls(label, calls, agrees);
  const stray = surplus.find(({ tool }) => !tools.includes(tool));
  const countOf = (list: { tool: string }[], name: string): number =>
    list.filter(({ tool }) => tool === name).length;
  // Its tool was never reached, where the other missing calls only have the wrong arguments.
  const unreached = missing.filter(({ tool }) => countOf(surplus, tool) < countOf(missing, tool));
  const [lost] = label.calls || unreached.length === missing.length ? unreached : [];

  if (lost && !stray && calls.length > 0) {
    const advice = `The reply lacks a call to ${lost.tool}. Some models wait for one result before they make the next call: if that will do, test the second call with history.`;
    return { kind: 'missed-call', happened, advice };
  }
  if (lost) return coach({ kind: stray ? 'wrong-tool' : 'missed-call', happened }, trace, lost);
  if (stray && tools.every((tool) => tool === null)) {
    return coach({ kind: 'needless-call', happened }, trace, { tool: null });
  }
  if (stray) return extraCall(stray, happened, false);
  const misfit = missing.find((wanted) => !unreached.includes(wanted));
  if (misfit) return coach({ kind: 'wrong-arguments', happened }, trace, misfit);
  if (surplus[0]) return extraCall(surplus[0], happened, true);

  const rejected = calls.find(({ schemaBreach }) => schemaBreach);
  if (rejected) {
    return {
      kind: 'invalid-arguments',
      happened: `${happened} The schema of ${rejected.tool} rejects that: ${rejected.schemaBreach}.`,
      advice:
        "An app would not run this call. Say in the parameter's description what form and limits it has.",
      blames: rejected.tool,
    };
  }
  const done = calls.length > 0 ? happened.slice(0, -1) : `${actorOf(trace)} called no tool`;
  return pass(`${done}, as expected.`);
}

/** The router says which tool it asks about. Of a model, all that shows is that it held back. */
function judgeQuestion(trace: Trace, label: Label, calls: SentCall[]): Outcome {
  const tools = toolsOfLabel(label);
  const wanted = { tool: tools[0] ?? null, args: label.args };
  const happened = describeCalls(trace, calls);
  const [call] = calls;
  if (call && tools.includes(call.tool)) {
    const advice = `${call.tool} was called where a question was due. Make the missing value required, and say that it must come from the user.`;
    return { kind: 'needless-call', happened, advice, blames: call.tool };
  }
  if (call) return coach({ kind: 'wrong-tool', happened }, trace, wanted);

  const decision = trace.steps[0]?.decision;
  if (!decision) {
    return pass(`${actorOf(trace)} called no tool, and replied: ${shorten(replyText(trace), 200)}`);
  }
  if (decision.status !== 'ask') return coach({ kind: 'missed-call', happened }, trace, wanted);
  const [about = ''] = routerLeanings(trace);
  const asked = `The router asked about ${about} ${asText(decision.args)}: ${decision.question}`;
  if (!tools.includes(about)) return coach({ kind: 'wrong-tool', happened: asked }, trace, wanted);
  if (sameValue(label.args ?? {}, decision.args)) return pass(asked);
  return coach({ kind: 'wrong-arguments', happened: asked }, trace, wanted);
}

/**
 * Judges every call of one reply against a case's label, and adds advice. No tool has run, so the
 * caller says of each call whether its schema rejects it.
 */
export function judgeReply(
  trace: Trace,
  label: Label,
  calls: SentCall[],
  agrees: ValueRule = sameValue,
): Outcome {
  const fault = findPlumbingFault(trace);
  if (!hasLabel(label)) {
    return { kind: 'unlabelled', happened: fault?.happened ?? describeCalls(trace, calls) };
  }
  const outcome = fault ?? (label.ask ? judgeQuestion : judgeCalls)(trace, label, calls, agrees);
  return outcome.kind === 'pass' ? outcome : { ...outcome, expected: describeLabel(label) };
}
