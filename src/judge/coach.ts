import { shorten } from '../base/phrases.ts';
import type { ToolSpec } from '../model/request.ts';
import { meaningfulWords, stemsOf } from '../router/text/words.ts';
import type { Trace } from '../trace/trace.ts';
import { type Expectation, pickedTool, routerLeanings } from './judge.ts';
import type { Outcome } from './outcome.ts';

const FEWEST_TELLING_WORDS = 3;
const CLAIMS_EVERYTHING =
  /\b(everything|always use|anything(?! about)|(any|every|all)( \w+)? (questions?|requests?))\b/i;

type Diagnosis = Pick<Outcome, 'advice' | 'blames'>;

function wordsAlsoIn(text: string, other: string): string[] {
  const stems = new Set(stemsOf(other));
  return [
    ...new Set(
      meaningfulWords(text)
        .filter(({ stem }) => stems.has(stem))
        .map(({ plain }) => plain),
    ),
  ];
}

function diagnoseEmptiness({ name, description }: ToolSpec): Diagnosis | undefined {
  if (!description.trim()) {
    return {
      blames: name,
      advice: `Blank: ${name} has no description, so nothing says what it is for.`,
    };
  }
  if (new Set(stemsOf(description)).size >= FEWEST_TELLING_WORDS) return undefined;
  return {
    blames: name,
    advice: `Vague: "${description}" does not say what ${name} returns, or when to use it.`,
  };
}

function diagnoseBoast({ name, description }: ToolSpec): Diagnosis | undefined {
  const boast = CLAIMS_EVERYTHING.exec(description)?.[0];
  if (!boast) return undefined;
  return {
    blames: name,
    advice: `Claims too much: "${boast}" invites ${name} to take questions that it cannot answer.`,
  };
}

function diagnoseTaker(
  taker: ToolSpec,
  question: string,
  wanted?: ToolSpec,
): Diagnosis | undefined {
  const blames = taker.name;
  const boast = diagnoseBoast(taker);
  if (boast) return boast;
  const shared = wanted ? wordsAlsoIn(wanted.description, taker.description) : [];
  if (wanted && shared.length * 2 >= new Set(stemsOf(wanted.description)).size) {
    return {
      blames: wanted.name,
      advice: `Overlapping: ${wanted.name} and ${blames} both say ${shared.join(', ')}. Give each the words that only it could have.`,
    };
  }
  const lures = wordsAlsoIn(question, taker.description);
  if (lures.length === 0 || (wanted && wordsAlsoIn(question, wanted.description).length > 0))
    return undefined;
  return {
    blames,
    advice: `Claims too much: ${blames}'s description has the question's "${lures.join('", "')}". Is that really its job?`,
  };
}

function diagnose(trace: Trace, { tool }: Expectation): Diagnosis {
  const tools = trace.steps[0]?.request.tools ?? [];
  const wanted = tools.find(({ name }) => name === tool);
  const rivals = [pickedTool(trace), ...routerLeanings(trace)];
  const taker = tools.find(({ name }) => name !== tool && rivals.includes(name));

  const found =
    (wanted && diagnoseEmptiness(wanted)) ??
    (taker &&
      (diagnoseTaker(taker, trace.question, wanted) ??
        (wanted ? undefined : diagnoseEmptiness(taker)))) ??
    (wanted && diagnoseBoast(wanted));
  if (found) return found;
  if (!wanted)
    return {
      blames: taker?.name,
      advice:
        'Small models reach for a tool when none is needed. Keep each description to what its tool returns.',
    };
  if (
    trace.source.kind === 'offline' &&
    wordsAlsoIn(trace.question, wanted.description).length === 0
  ) {
    const words = meaningfulWords(trace.question).map(({ text }) => text);
    return {
      blames: wanted.name,
      advice: `Vague to the router, which knows no synonyms: ${wanted.name}'s description has none of the question's words (${shorten(words.join(', '), 80)}). Work in the one that matters. A language model may not need it.`,
    };
  }
  return {
    blames: wanted.name,
    advice: `Vague for this question: ${wanted.name}'s description does not lead there. Say what it returns and when to use it, in the words people ask with.`,
  };
}

function diagnoseArguments(trace: Trace, { tool }: Expectation): Diagnosis {
  const schema = trace.steps[0]?.request.tools.find(({ name }) => name === tool)?.inputSchema;
  const advice =
    Object.keys(schema?.properties ?? {}).length === 0
      ? `${tool} was sent with no parameters. The SDK reads them from the key inputSchema, and no other spelling.`
      : 'The tool is right and the arguments are not. Check what the schema requires, and what its names and descriptions say.';
  return { blames: tool ?? undefined, advice };
}

/** Adds the likely cause to a wording fault. It reads descriptions to explain, never to judge. */
export function coach(outcome: Outcome, trace: Trace, expectation: Expectation): Outcome {
  if (trace.source.kind === 'you') return outcome;
  const isAsking =
    trace.steps[0]?.decision?.status === 'ask' && routerLeanings(trace)[0] === expectation.tool;
  if (outcome.kind === 'wrong-arguments' || (outcome.kind === 'missed-call' && isAsking)) {
    return { ...outcome, ...diagnoseArguments(trace, expectation) };
  }
  const isMisroute = ['wrong-tool', 'missed-call', 'needless-call'].includes(outcome.kind);
  return isMisroute ? { ...outcome, ...diagnose(trace, expectation) } : outcome;
}
