import { expect, test } from 'vitest';
import type { CheckReport } from '../course/check/report.ts';
import { type CodeEdit, tryAnswer } from './try-answer.ts';

interface Answers {
  /** Right answers in different styles, as edits of `finish/`. */
  honest: Record<string, CodeEdit[]>;
  /** Right answers whose words lead the built-in model astray, so that only their code is tested. */
  tooSubtle?: Record<string, CodeEdit[]>;
  /** Wrong ones that code can see, each with what the learner must be told. */
  mutants: Record<string, [told: RegExp, ...edits: CodeEdit[]]>;
  /** Wrong ones that only a model can show to be wrong. */
  misleading?: Record<string, CodeEdit[]>;
}

function missesOf({ cases }: CheckReport): string {
  const misses = cases.filter(({ status }) => status === 'failed' || status === 'cannot-judge');
  return misses
    .flatMap(({ name, outcome }) => [name, outcome?.expected, outcome?.happened, outcome?.advice])
    .join('\n');
}

/**
 * Tests that a lesson's check fails no honest answer, and fails each wrong one for its own reason.
 * `npm test` runs them with no model, and `npm run test:live` with a real one.
 */
export function testFairness(
  lesson: string,
  { honest, tooSubtle, mutants, misleading = {} }: Answers,
): void {
  const isLive = process.env.MODEL !== 'offline';

  test.each(Object.entries(isLive ? honest : { ...honest, ...tooSubtle }))(
    `${lesson} accepts: %s`,
    async (_name, edits) => {
      const report = await tryAnswer(lesson, 'finish', edits);
      expect(report.verdict, missesOf(report)).toMatch(isLive ? /^passed$/ : /^passed|^needs-live/);
    },
  );

  test.each(Object.entries(misleading))(`${lesson} never passes: %s`, async (_name, edits) => {
    const report = await tryAnswer(lesson, 'finish', edits);
    expect(report.verdict, missesOf(report)).toBe(isLive ? 'failed' : 'needs-live');
  });

  // These fail before any model is asked.
  if (isLive) return;
  test.each(Object.entries(mutants))(`${lesson} refuses: %s`, async (_name, [told, ...edits]) => {
    const report = await tryAnswer(lesson, 'finish', edits);
    expect(report.verdict).toBe('failed');
    expect(missesOf(report)).toMatch(told);
  });
}
