import { shorten } from '../base/phrases.ts';
import type { ToolSpec } from '../model/request.ts';
import { meaningfulWords, stemsOf } from '../router/text/words.ts';
import type { Trace } from '../trace/trace.ts';
import { type Expectation, pickedTool, routerLeanings } from './first-call.ts';
import type { Outcome } from './outcome.ts';
import { findWordingFault } from './wording/find-wording-fault.ts';

type Diagnosis = Pick<Outcome, 'advice' | 'blames'>;

const quoted = (words: string[]): string => shorten(`"${words.join('", "')}"`, 80);

function wordsAlsoIn(text: string, other: string): string[] {
  const stems = new Set(stemsOf(other));
  const shared = meaningfulWords(text).filter(({ stem }) => stems.has(stem));
  return [...new Set(shared.map(({ plain }) => plain))];
}

/** The tool that should have been called, and the one that was chosen in its place. */
export function toolsInQuestion(
  trace: Trace,
  tool: string | null,
): { wanted?: ToolSpec; taker?: ToolSpec } {
  const tools = trace.steps[0]?.request.tools ?? [];
  const rivals = [pickedTool(trace), ...routerLeanings(trace)];
  return {
    wanted: tools.find(({ name }) => name === tool),
    taker: tools.find(({ name }) => name !== tool && rivals.includes(name)),
  };
}

/** The router chose the right tool, and lacked a value for it. */
function lacksValue(trace: Trace, tool: string | null): boolean {
  const { missing = [] } = trace.steps[0]?.decision ?? {};
  return missing.length > 0 && routerLeanings(trace)[0] === tool;
}

/** Whether the choice of tool went wrong, and not its arguments or its code. */
export function isMisroute({ kind }: Outcome, trace: Trace, tool: string | null): boolean {
  return ['wrong-tool', 'missed-call', 'needless-call'].includes(kind) && !lacksValue(trace, tool);
}

function diagnoseWording(tool?: ToolSpec): Diagnosis | undefined {
  const fault = tool && findWordingFault(tool);
  return fault && { advice: fault.advice, blames: fault.blames };
}

function diagnoseTaker(
  taker: ToolSpec,
  question: string,
  wanted?: ToolSpec,
): Diagnosis | undefined {
  const shared = wanted ? wordsAlsoIn(wanted.description, taker.description) : [];
  if (
    wanted &&
    shared.length > 0 &&
    shared.length * 2 >= new Set(stemsOf(wanted.description)).size
  ) {
    return {
      blames: wanted.name,
      advice: `Overlapping: ${wanted.name} and ${taker.name} both say ${quoted(shared)}. Say what each does that the other does not.`,
    };
  }
  const lures = wordsAlsoIn(question, taker.description);
  const hasOwnWords = wanted && wordsAlsoIn(question, wanted.description).length > 0;
  if (lures.length === 0 || hasOwnWords) return undefined;
  return {
    blames: taker.name,
    advice: `Claims too much, perhaps: the request and the description of ${taker.name} both say ${quoted(lures)}. If that is not its job, reword it.`,
  };
}

function explainRouterMiss(question: string, { name, description }: ToolSpec): string {
  // A name such as Lisbon is a value, which no description should be told to take in.
  const words = meaningfulWords(question)
    .filter(({ text, start }) => start === 0 || !/^\p{Lu}/u.test(text))
    .map(({ plain }) => plain);
  if (words.length === 0) {
    return `This request has only names, numbers and everyday words such as "we" and "is", so the offline router has nothing to match with ${name}. Try it on a live model.`;
  }
  const shared = wordsAlsoIn(question, description);
  const cause =
    shared.length === 0
      ? `the description of ${name} has none of the request's words (${quoted(words)})`
      : `the description of ${name} shares only ${quoted(shared)} with the request`;
  return `The offline router matches words and knows no synonyms, and ${cause}. A language model may not need them. If people often ask this way, work their word into a sentence.`;
}

function diagnoseRoute(trace: Trace, { tool }: Expectation): Diagnosis {
  const { wanted, taker } = toolsInQuestion(trace, tool);
  const found =
    diagnoseWording(wanted) ??
    diagnoseWording(taker) ??
    (taker && diagnoseTaker(taker, trace.question, wanted));
  if (found) return found;

  const isOffline = trace.source.kind === 'offline';
  if (!wanted) {
    const cause = isOffline
      ? "The offline router also matches a tool's name and its parameters."
      : 'Small models reach for a tool when none is needed.';
    return {
      blames: taker?.name,
      advice: `${cause} Keep each description to what its tool returns.`,
    };
  }
  return {
    blames: wanted.name,
    advice: isOffline
      ? explainRouterMiss(trace.question, wanted)
      : `Vague for this request: the description of ${wanted.name} did not lead the model there. Say what it returns and when to use it, in the words that people ask with.`,
  };
}

function diagnoseArguments(trace: Trace, { tool }: Expectation): Diagnosis {
  const schema = toolsInQuestion(trace, tool).wanted?.inputSchema;
  const advice =
    Object.keys(schema?.properties ?? {}).length === 0
      ? `${tool} was sent with no parameters. The SDK reads them only from the key inputSchema, so check its spelling.`
      : 'The tool is right and the arguments are not. Check which parameters the schema requires, and what their names and descriptions say.';
  return { blames: tool ?? undefined, advice };
}

/** Adds the likely cause to a wrong call. It reads descriptions to explain, never to judge. */
export function coach(outcome: Outcome, trace: Trace, expectation: Expectation): Outcome {
  if (trace.source.kind === 'you') return outcome;
  if (isMisroute(outcome, trace, expectation.tool)) {
    return { ...outcome, ...diagnoseRoute(trace, expectation) };
  }
  const isAboutArguments = outcome.kind === 'wrong-arguments' || outcome.kind === 'missed-call';
  return isAboutArguments ? { ...outcome, ...diagnoseArguments(trace, expectation) } : outcome;
}
