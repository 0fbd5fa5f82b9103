// Runs in a child process, since a mutant may loop for ever.
import { tryAnswer } from '../../src/testing/try-answer.ts';
import type { Mutant } from './stryker.ts';

export async function survives({
  lesson,
  file,
  text,
}: Mutant & { lesson: string }): Promise<boolean> {
  return (await tryAnswer(lesson, 'finish', [[/^[\s\S]*$/, text, file]])).verdict !== 'failed';
}
