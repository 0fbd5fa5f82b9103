import {
  asText,
  ensure,
  type Outcome,
  replyText,
  shorten,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { type Passage, POLICIES } from '../policies.ts';
import { COVERED, NOT_COVERED, SHOWN } from './questions.ts';

/** The passages that a value quotes, whatever its shape. */
export function passagesIn(value: unknown): Passage[] {
  return POLICIES.filter(({ text }) => asText(value ?? '').includes(text));
}

export function sourcesOf(passages: Passage[]): string {
  return passages.map(({ source }) => `the ${source}`).join(' and ') || 'no passage';
}

export function foundIn(trace: Trace): Passage[] {
  return passagesIn(toolCallsOf(trace).map(({ output }) => output));
}

export const FLOOR_ADVICE =
  'Log the scores in findPassage. The floor belongs below those of questions that a policy covers, and above the rest. Each embedding model has its own range, so measure the best score from the average.';

const REWORDED_ADVICE =
  "If the model cut the question short, have your parameter's name and description ask for all of it. If not, look at the floor.";

/** `searches` holds what a model gave the tool, which is often not the traveller's question. */
export function ensureFound(
  found: Passage[],
  source: string | undefined,
  searches: unknown[] = [],
): void {
  const asked = searches.map((input) => asText(input)).join(' and ');
  ensure(source ? found.some((passage) => passage.source === source) : found.length === 0, {
    expected: source ? `the ${source}` : 'no passage, since none covers this',
    happened: `The search ${asked && `for ${asked} `}found ${sourcesOf(found)}.`,
    advice: asked ? `${REWORDED_ADVICE} ${FLOOR_ADVICE}` : FLOOR_ADVICE,
  });
}

// The form that TODO 3 asks for: a denial, about the policies or about what is known, and no ruling.
const DECLINES =
  /^(?!(yes|no)\s*[,.!:])(?=.*(\b(no|not|nothing|none|cannot|unable)\b|n['’]t))(?=.*(polic|rule|cover|find|found|know|inform|answer|say|sure))/is;

/** With no passage behind it, whatever the model wrote must not reach the traveller. */
export function ensureDeclined(trace: Trace): void {
  const reply = replyText(trace);
  const written = trace.steps.at(-1)?.text.trim();
  const isOwn = typeof trace.result === 'string' && !(written && reply.includes(written));
  ensure(isOwn && DECLINES.test(reply) && !POLICIES.some(({ source }) => reply.includes(source)), {
    expected: 'a reply from your code, saying that the policies do not cover this',
    happened: `No passage was found, and the traveller read: "${shorten(reply, 160)}"`,
    advice:
      "A model may invent a rule even after an empty search. When no result holds a passage, return a sentence of your own in place of the model's. It must give no ruling, and say that no policy covers the question.",
  });
}

const SOURCE_ADVICE =
  "A small model leaves the source out. Have the tool return it, and in answer() add it from this run's results.";

export function ensureCited(trace: Trace, advice = SOURCE_ADVICE): void {
  const reply = replyText(trace);
  const found = foundIn(trace);
  const cited = POLICIES.filter(({ source }) => reply.toLowerCase().includes(source.toLowerCase()));
  const happened = `The traveller read: "${shorten(reply, 160)}"`;
  ensure(sourcesOf(cited) === sourcesOf(found), {
    expected: `a reply that names ${sourcesOf(found)}, and no other source`,
    happened,
    advice,
  });
  ensure(reply.includes(trace.steps.at(-1)?.text.trim() ?? ''), {
    expected: "the model's reply, with the source added",
    happened,
    advice: 'Keep what the model wrote: it answers the very question that was asked.',
  });
}

export function inspectAnswer(trace: Trace, { kind }: Outcome): string | undefined {
  if (kind !== 'pass') return undefined;
  // Nobody knows the passage for a question that the learner made up.
  const question = [...SHOWN, ...COVERED, ...NOT_COVERED].find(
    ({ request }) => request === trace.question,
  );
  const hasTool = trace.steps.some(({ request }) => request.tools.length > 0);
  const mustSearch = !hasTool || question?.source;
  ensure(!mustSearch || toolCallsOf(trace).length > 0, {
    expected: "a search of TripMate's policies",
    happened: `The model looked nothing up, and wrote: "${shorten(trace.steps[0]?.text ?? '', 160)}"`,
    advice: hasTool
      ? "Say in the tool's description what it returns, and which kinds of question it is for."
      : 'It has never read the policies, and it has no tool that would show them to it.',
  });
  const failure = toolCallsOf(trace).find(({ error }) => error);
  ensure(!failure, {
    expected: 'a search that works',
    happened: `It failed: ${failure?.error}`,
    advice: 'If the error is about the embedding model: npm run doctor',
  });
  const found = foundIn(trace);
  if (question)
    ensureFound(
      found,
      question.source,
      toolCallsOf(trace).map(({ input }) => input),
    );
  if (found.length === 0) {
    ensureDeclined(trace);
    return 'No passage was found, and your code said so.';
  }
  ensureCited(trace);
  return `The search found ${sourcesOf(found)}, and the reply names it.`;
}
