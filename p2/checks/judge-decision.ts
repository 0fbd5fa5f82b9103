import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { Decision } from '../../src/router/index.ts';

const WRITERS = ['applyLeave', 'cancelLeave'];

/** The mend that a decision's evidence calls for, when it should have gone to `tool`. */
function mendFor({ status, missing, ...decision }: Decision, tool: string): string {
  if (status === 'unresolved') {
    const shared = decision.sharedWords.join('", "');
    return `A tie: they all have "${shared}". Give ${tool} a word of this request that the others lack.`;
  }
  if (status === 'refused') {
    return `A refusal: the router knows no synonyms. Put this request's own words in ${tool}'s description.`;
  }
  if (decision.tool !== tool) {
    return `${decision.tool} matched better. Give ${tool} this request's words, and take them from its rival.`;
  }
  if (status === 'ask') {
    return `A question about "${missing.join('", "')}". If the tool can do without a value, make it optional. If the request has it, list the values in an enum, as people say them.`;
  }
  return 'The tool is right and its values are not. Where they are a fixed list, use an enum.';
}

/** When the right tool was chosen, its description is not at fault. */
function blamed(decision: Decision, tool: string): string | undefined {
  return decision.tool === tool ? undefined : tool;
}

/** Some requests rightly end in a question: the tool is clear, and a value is not there. */
export function judgeAsk(decision: Decision, tool: string, parameter: string): Outcome {
  if (decision.tool === tool && decision.missing.join() === parameter) {
    return pass(`The router chose ${tool}, and asks instead of guessing: ${decision.question}`);
  }
  const outcome = fail({
    expected: `${tool}, with a question about "${parameter}" alone`,
    happened: `${decision.reason}${decision.tool ? ` It read ${JSON.stringify(decision.args)}` : ''}`,
    advice: mendFor(decision, tool),
  });
  return { ...outcome, blames: blamed(decision, tool) };
}

/** A tool that writes must be confirmed first, and one that only reads must not. */
export function judgeConfirm({ tool, confirm }: Decision): Outcome | undefined {
  if (!tool || confirm === WRITERS.includes(tool)) return undefined;
  const outcome = confirm
    ? fail({
        expected: `${tool} to run without a confirmation`,
        happened: 'Its description reads as if it changed data.',
        advice: 'Open it with a verb that only reads, such as "Shows".',
      })
    : fail({
        expected: `${tool} to need a confirmation`,
        happened: 'Its description does not say that it changes data, so --chat would not ask.',
        advice:
          'Open it with the verb for the change. If the router does not know that verb, add "This changes data."',
      });
  return { ...outcome, blames: tool };
}

/** Adds what only the router's evidence can tell to the usual verdict on a route. */
export function judgeDecision(decision: Decision, usual: Outcome, tool?: string | null): Outcome {
  if (usual.kind === 'pass') return judgeConfirm(decision) ?? usual;
  const isMisroute = ['missed-call', 'wrong-tool', 'wrong-arguments'].includes(usual.kind);
  if (!tool || !isMisroute) return usual;
  return { ...usual, blames: blamed(decision, tool), advice: mendFor(decision, tool) };
}
