import {
  type Case,
  type Decision,
  ensure,
  ensurePassed,
  type Outcome,
  type Trace,
} from '../../src/course/kit.ts';

export const WRITERS = ['applyLeave', 'cancelLeave'];

/** The edit that a decision's evidence calls for, when it should have gone to `tool`. */
function mendFor({ status, missing, ...decision }: Decision, tool: string): string {
  if (status === 'unresolved') {
    const shared = decision.sharedWords.join('", "');
    return `A tie: more than one tool has "${shared}". Give ${tool} a word from this request that the others lack.`;
  }
  const isUnsure =
    status === 'refused' || (status === 'ask' && decision.tool === tool && missing.length === 0);
  if (isUnsure && WRITERS.includes(tool)) {
    return `The router is sure of a change only when a request uses one of the tool's own verbs, and it knows no synonyms. Open the description of ${tool} with every verb that people use, as in "Renews or extends a loan."`;
  }
  if (isUnsure)
    return `A refusal: the router knows no synonyms. Work this request's own words into the sentence that describes ${tool}.`;
  if (decision.tool !== tool)
    return `${decision.tool} matched better. Give ${tool} this request's words, and take them from its rival.`;
  return status === 'ask'
    ? `A needless question: the router found no value for "${missing.join('", "')}". If the tool can do without it, make it optional. If the request does give it, list the possible values in an enum, as people say them.`
    : 'The tool is right, but its values are not. Require what the tool cannot do without, and where the possible values are a fixed list, use an enum.';
}

/** Gives a miss the advice that the router's evidence calls for. */
export function inspectDecision(trace: Trace, verdict: Outcome, { tool, ask }: Case): undefined {
  const decision = trace.steps[0]?.decision;
  if (!decision || typeof tool !== 'string') return;
  // When only a value is amiss, the description is not at fault.
  const isChosen =
    decision.tool === tool && (decision.status !== 'ask' || decision.missing.length > 0);
  if (verdict.kind !== 'pass') {
    ensurePassed({
      ...verdict,
      advice: mendFor(decision, tool),
      blames: isChosen ? undefined : tool,
    });
  }
  ensure(!ask || decision.missing.length === 1, {
    expected: `${tool}, with a question about the one value that the request lacks`,
    happened: decision.reason,
    advice: 'Require what the tool cannot do without, and nothing else.',
  });
}
