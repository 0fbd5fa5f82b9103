import { InputError } from '../src/course/kit.ts';

/** What the traveller sees for one question: its reply, or why there is none. */
export type Card = { question: string; reply: string } | { question: string; error: string };

// Every question runs at once, so the sender must not be free to choose how many there are.
const MOST_QUESTIONS = 8;

/** Splits a message after each question mark. */
export function questionsIn(message: string): string[] {
  const questions = message
    .split(/(?<=\?)/)
    .map((question) => question.trim())
    .filter((question) => /[\p{L}\p{N}]/u.test(question));
  if (questions.length <= MOST_QUESTIONS) return questions;
  throw new InputError(
    `The message has ${questions.length} questions.`,
    `Ask at most ${MOST_QUESTIONS} at a time.`,
  );
}
