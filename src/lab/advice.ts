// The likely cause of a failure. It reads descriptions to explain, and never to judge.
import { shorten } from '../base/phrases.ts';
import { routerLeanings } from '../judge/calls.ts';
import type { Outcome, Route } from '../judge/outcome.ts';
import { lintEmptiness } from '../lint/descriptions.ts';
import { lintOverreach } from '../lint/overreach.ts';
import type { ToolSpec } from '../model/request.ts';
import { meaningfulWords, stemsOf } from '../router/text/words.ts';
import type { Trace } from '../trace/trace.ts';

type Diagnosis = Pick<Outcome, 'advice' | 'blames'>;

const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;

const quoted = (words: string[]): string => shorten(`"${words.join('", "')}"`, 80);

function wordsAlsoIn(text: string, other: string): string[] {
  const stems = new Set(stemsOf(other));
  const shared = meaningfulWords(text).filter(({ stem }) => stems.has(stem));
  return [...new Set(shared.map(({ plain }) => plain))];
}

/** What lint says of one tool's description, if anything. */
export function lintAdvice(tool?: ToolSpec): Diagnosis | undefined {
  const [finding] = tool ? [...lintEmptiness(tool), ...lintOverreach(tool)] : [];
  return (
    finding && {
      blames: finding.tool,
      advice: `${finding.tool}: ${finding.reason} ${finding.mend}`,
    }
  );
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

function diagnoseRoute(route: Route, trace: Trace, reply: number): Diagnosis {
  const tools = trace.steps[reply]?.request.tools ?? [];
  const rivals = [route.got, ...routerLeanings(trace)];
  const wanted = tools.find(({ name }) => name === route.wanted);
  const taker = tools.find(({ name }) => name !== route.wanted && rivals.includes(name));
  const isOffline = trace.source.kind === 'offline';
  if (route.wanted && !wanted) {
    return {
      advice: `The model was not offered ${route.wanted} here. Look at the agent's activeTools and prepareStep.`,
    };
  }
  if (isOffline && UNSPACED_SCRIPT.test(trace.question)) {
    return {
      advice:
        'The offline router reads English, and cannot find the words of a script that is written without spaces. This says nothing about your wording. Try it on a language model.',
    };
  }
  const found =
    lintAdvice(wanted) ??
    lintAdvice(taker) ??
    // Later in a task, the model is led by results as much as by the request.
    (reply === 0 ? taker && diagnoseTaker(taker, trace.question, wanted) : undefined);
  if (found) return found;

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

function diagnoseArguments(tool: string, trace: Trace, reply: number): Diagnosis {
  const schema = trace.steps[reply]?.request.tools.find(({ name }) => name === tool)?.inputSchema;
  const advice =
    Object.keys(schema?.properties ?? {}).length === 0
      ? `${tool} was sent with no parameters. The SDK reads them only from the key inputSchema, so check its spelling.`
      : 'The tool is right and the arguments are not. Check which parameters the schema requires, and what their names and descriptions say.';
  return { blames: tool, advice };
}

/** Adds the likely cause to a wrong call that has none yet. */
export function advise(outcome: Outcome, trace: Trace): Outcome {
  const { kind, route, blames, reply = 0 } = outcome;
  if (outcome.advice || trace.source.kind === 'you') return outcome;
  if (kind === 'wrong-arguments' && blames) {
    return { ...outcome, ...diagnoseArguments(blames, trace, reply) };
  }
  if (!route) return outcome;
  // The router chose the right tool, and lacked a value for it.
  const lacksValue =
    trace.steps[0]?.decision?.missing.length && routerLeanings(trace)[0] === route.wanted;
  return lacksValue && route.wanted
    ? { ...outcome, ...diagnoseArguments(route.wanted, trace, reply) }
    : { ...outcome, ...diagnoseRoute(route, trace, reply) };
}
