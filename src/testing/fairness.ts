import { expect, test } from 'vitest';
import { type CodeEdit, tryAnswer } from './try-answer.ts';

interface Answers {
  /** Right answers in different styles, as edits of `finish/`. */
  honest: Record<string, CodeEdit[]>;
  /** Wrong ones, each with what the learner must be told: the case's name, its outcome or advice. */
  mutants: Record<string, [told: RegExp, ...edits: CodeEdit[]]>;
}

/** Tests that a lesson's check fails no honest answer, and fails each mutant for its own reason. */
export function testFairness(lesson: string, { honest, mutants }: Answers): void {
  test.each(Object.entries(honest))(`${lesson} accepts: %s`, async (_name, edits) => {
    const { verdict, cases } = await tryAnswer(lesson, 'finish', edits);
    const misses = JSON.stringify(cases.filter(({ status }) => status !== 'passed'));
    expect(verdict, misses).toMatch(/^passed|^needs-live/);
  });

  test.each(Object.entries(mutants))(`${lesson} refuses: %s`, async (_name, [told, ...edits]) => {
    const { verdict, cases } = await tryAnswer(lesson, 'finish', edits);
    const failures = cases.filter(({ status }) => status === 'failed');
    expect(verdict).toBe('failed');
    expect(
      failures.flatMap(({ name, outcome }) => [name, ...Object.values(outcome ?? {})]).join('\n'),
    ).toMatch(told);
  });
}
