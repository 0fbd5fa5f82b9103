import { isRecord } from '../../src/base/json.ts';
import { count } from '../../src/base/phrases.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import { messagesOf } from '../../src/model/request.ts';
import type { Step, Trace } from '../../src/trace/trace.ts';
import { questionsIn } from '../cards.ts';

function questionOf({ request }: Step): string | undefined {
  return messagesOf(request).find(({ role }) => role === 'user')?.text;
}

function isFirstCall(step: Step | undefined): boolean {
  return step !== undefined && messagesOf(step.request).at(-1)?.role === 'user';
}

function wasAnswered({ steps }: Trace, question: string): boolean {
  const own = steps.filter((step) => questionOf(step) === question);
  const toolHelped = own.some(({ toolCalls }) => toolCalls.some(({ status }) => status === 'done'));
  return toolHelped && own.every(({ error }) => !error);
}

/** No clock is needed: side by side, every question begins before any gets its second call. */
export function judgeOverlap(trace: Trace): Outcome {
  const questions = questionsIn(trace.question);
  const late = questions.find((_question, index) => !isFirstCall(trace.steps[index]));
  if (!late) return pass(`${count(questions.length, 'question')} began before any reply.`);
  return fail({
    expected: 'every question to begin before any is finished',
    happened: `"${late}" had to wait for an earlier question.`,
    advice: 'An await inside a loop holds up the next turn of the loop. That is TODO 1.',
  });
}

function judgeCard(card: unknown, question: string, isAnswered: boolean): Outcome | undefined {
  const [wanted, unwanted] = isAnswered ? ['reply', 'error'] : ['error', 'reply'];
  const isRightCard =
    isRecord(card) && card.question === question && card[wanted] && !card[unwanted];
  if (isRightCard && card.error instanceof Error) {
    return fail({
      expected: 'an error that the traveller can read',
      happened: 'The card holds an Error object, which turns into {} as JSON.',
      advice: "Put the error's message on the card.",
    });
  }
  if (isRightCard) return;
  return fail({
    expected: `a card with "${question}" and its ${wanted}`,
    happened: `In its place is ${JSON.stringify(card) ?? 'nothing'}`,
    advice: 'Return one card for each question, in the order asked, whether it worked or not.',
  });
}

/** Every question has its card, in its place, whatever became of the others. */
export function judgeCards(trace: Trace, usual: Outcome): Outcome {
  const questions = questionsIn(trace.question);
  const failed = questions.filter((question) => !wasAnswered(trace, question));
  const { failure } = trace;
  const thrownByAsk = failed.some((question) => failure?.message.includes(question));
  if (failure?.kind === 'crashed' && thrownByAsk) {
    return fail({
      expected: `${count(questions.length, 'card')}, one for each question`,
      happened: `One failure left the traveller with no card at all: ${failure.message.split('\n')[0]}`,
      advice: 'An error in one question escapes from answer(). That is TODO 2.',
    });
  }
  if (failure) return usual;

  const cards: unknown[] = Array.isArray(trace.result) ? trace.result : [];
  const faults = questions.map((question, index) =>
    judgeCard(cards[index], question, !failed.includes(question)),
  );
  const tooMany =
    cards.length > questions.length
      ? fail({
          expected: `${count(questions.length, 'card')}, one for each question`,
          happened: `There are ${cards.length}.`,
          advice: 'Look for a card that is added twice.',
        })
      : undefined;
  return (
    faults.find(Boolean) ??
    tooMany ??
    pass(
      `Each has its card: ${questions.length - failed.length} answered, ${failed.length} failed.`,
    )
  );
}
