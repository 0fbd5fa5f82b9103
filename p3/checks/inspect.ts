import {
  count,
  ensure,
  ensurePassed,
  findRunFault,
  isRecord,
  messagesOf,
  type Step,
  shorten,
  type Trace,
} from '../../src/course/kit.ts';
import { questionsIn } from '../cards.ts';

/** What is left of an error that was turned into text the wrong way, or a stack trace. */
const UNREADABLE = /undefined|\[object|\n\s+at /;

function stepsFor(steps: Step[], question: string): Step[] {
  return steps.filter(
    ({ request }) => messagesOf(request).find(({ role }) => role === 'user')?.text === question,
  );
}

/** The model's reply to one of the questions. There is none unless a tool helped. */
function replyTo(trace: Trace, question: string): string | undefined {
  const own = stepsFor(trace.steps, question);
  const toolHelped = own.some(({ toolCalls }) => toolCalls.some(({ status }) => status === 'done'));
  return toolHelped && !own.at(-1)?.error ? own.at(-1)?.text.trim() : undefined;
}

/** No clock is needed: side by side, every question begins before any gets its second call. */
export function ensureSideBySide({ steps, question: message }: Trace): void {
  const firstReply = steps.findIndex(({ request }) => messagesOf(request).at(-1)?.role !== 'user');
  const opening = firstReply < 0 ? steps : steps.slice(0, firstReply);
  const late = questionsIn(message).find((each) => stepsFor(opening, each).length === 0);
  ensure(!late, {
    expected: 'every question to begin before any is finished',
    happened: `"${late}" had to wait for an earlier question.`,
    advice:
      'An await inside a loop holds up the next turn of the loop. Start every question before you wait for any (TODO 1).',
  });
}

function ensureCard(card: unknown, question: string, reply: string | undefined): void {
  const { question: asked, reply: shown, error } = isRecord(card) ? card : {};
  const fits =
    reply === undefined
      ? error && !shown
      : typeof shown === 'string' && shown && shown.includes(reply) && !error;
  ensure(asked === question && fits, {
    expected: `a card with "${question}" and its ${reply === undefined ? 'error' : 'reply'}`,
    happened: `In its place is ${JSON.stringify(card) ?? 'nothing'}`,
    advice:
      asked === question
        ? 'A card has the question and one more field: its reply, or else an error that is not empty.'
        : 'Return one card for each question, in the order asked, whether it worked or not.',
  });
  ensure(!error || (typeof error === 'string' && /\p{L}/u.test(error) && !UNREADABLE.test(error)), {
    expected: 'an error that the traveller can read',
    happened: `The card's error is ${error instanceof Error ? 'an Error object, which becomes {} in JSON' : shorten(JSON.stringify(error ?? null), 120)}.`,
    advice: "Put a string on the card, such as the error's message.",
  });
}

/** Every question has its card, in its place, whatever became of the others. */
export function ensureCards(trace: Trace): string {
  const questions = questionsIn(trace.question);
  const failed = questions.filter((question) => replyTo(trace, question) === undefined);
  const expected = `${count(questions.length, 'card')}, one for each question`;
  const thrown = trace.failure?.kind === 'crashed' ? trace.failure.message : '';
  ensure(!failed.some((question) => thrown.includes(question)), {
    expected,
    happened: `One failure left the traveller with no card at all: ${thrown.split('\n')[0]}`,
    advice: "Nothing catches one question's error, so it ends the whole of answer() (TODO 2).",
  });
  ensurePassed(findRunFault(trace));

  const cards: unknown[] = Array.isArray(trace.result) ? trace.result : [];
  for (const [index, question] of questions.entries()) {
    ensureCard(cards[index], question, replyTo(trace, question));
  }
  ensure(cards.length === questions.length, {
    expected,
    happened: `There are ${cards.length}.`,
    advice: 'Look for a card that is added twice.',
  });
  const answered = questions.length - failed.length;
  return `Each question has its card: ${answered} answered, ${failed.length} failed.`;
}
