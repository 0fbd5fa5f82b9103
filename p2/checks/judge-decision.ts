import type { RoutingCase } from '../../src/judge/first-call.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { Decision } from '../../src/router/index.ts';
import { QUESTIONS, type Question } from './requests.ts';

export const WRITERS = ['applyLeave', 'cancelLeave'];

function useTheirVerbs(tool: string): string {
  return `The router is sure of a change only when a request uses one of the tool's own verbs, and it knows no synonyms. Open the description of ${tool} with every verb that people use, as in "Renews or extends a loan."`;
}

/** The edit that a decision's evidence calls for, when it should have gone to `tool`. */
function mendFor({ status, missing, ...decision }: Decision, tool: string): string {
  if (status === 'unresolved') {
    const shared = decision.sharedWords.join('", "');
    return `A tie: more than one tool has "${shared}". Give ${tool} a word from this request that the others lack.`;
  }
  const isUnsure = status === 'ask' && decision.tool === tool && missing.length === 0;
  if (WRITERS.includes(tool) && (isUnsure || status === 'refused')) return useTheirVerbs(tool);
  if (status === 'refused' || isUnsure) {
    return `A refusal: the router knows no synonyms. Work this request's own words into the sentence that describes ${tool}.`;
  }
  if (decision.tool !== tool) {
    return `${decision.tool} matched better. Give ${tool} this request's words, and take them from its rival.`;
  }
  if (status === 'ask') {
    return `A needless question: the router found no value for "${missing.join('", "')}". If the tool can do without it, make it optional. If the request does give it, list the possible values in an enum, as people say them.`;
  }
  return 'The tool is right, but its values are not. Where the possible values are a fixed list, use an enum.';
}

/** When the right tool was chosen and only a value is amiss, its description is not at fault. */
function blamed(decision: Decision, tool: string): string | undefined {
  return decision.tool === tool && (decision.status !== 'ask' || decision.missing.length > 0)
    ? undefined
    : tool;
}

/** Some requests rightly end in a question: the tool is clear, and a value is not there. */
function judgeAsk(decision: Decision, { tool, parameter, advice }: Question): Outcome {
  const isChosen = decision.tool === tool;
  if (isChosen && decision.missing.join() === parameter) {
    return pass(`The router chose ${tool}, and asks instead of guessing: ${decision.question}`);
  }
  return fail({
    expected: `${tool}, with a question about "${parameter}" alone`,
    happened: `${decision.reason}${decision.tool ? ` It read ${JSON.stringify(decision.args)}` : ''}`,
    advice: isChosen ? advice : mendFor(decision, tool),
    blames: blamed(decision, tool),
  });
}

/** The route is right, and the router asks for a yes first. That earns advice, and no failure. */
function judgeCaution(decision: Decision, { tool, args = {} }: RoutingCase): Outcome | undefined {
  const hasValues = Object.entries(args).every(([name, value]) => decision.args?.[name] === value);
  if (!tool || decision.tool !== tool || decision.missing.length > 0 || !hasValues)
    return undefined;
  if (WRITERS.includes(tool)) {
    if (decision.status !== 'ask') return undefined;
    return pass(
      `The router chose ${tool}, but it asks whether that was meant. ${decision.reason} ${useTheirVerbs(tool)}`,
    );
  }
  if (decision.status !== 'decided' || !decision.confirm) return undefined;
  return pass(
    `The router chose ${tool}. The chat will ask before it runs, because the router cannot tell that it only reads. Open its description with a verb such as "Shows".`,
  );
}

/** The verdict on the router's decision: the same in a run, in the check and in the Studio. */
export function judgeDecision(decision: Decision, usual: Outcome, routing: RoutingCase): Outcome {
  const { request, tool } = routing;
  const question = QUESTIONS.find((each) => each.request === request);
  if (question) return judgeAsk(decision, question);
  const cautious = judgeCaution(decision, routing);
  if (cautious) return cautious;
  const isMisroute = ['missed-call', 'wrong-tool', 'wrong-arguments'].includes(usual.kind);
  if (!tool || !isMisroute) return usual;
  return { ...usual, blames: blamed(decision, tool), advice: mendFor(decision, tool) };
}
