import { describe, expect, test } from 'vitest';
import { chosenModel } from '../model/model-choice.ts';
import { checkLesson } from './check/check-lesson.ts';
import { lessonIds } from './course.ts';

describe.each(lessonIds())('%s', (lesson) => {
  test.each([
    ['pristine', 'failed'],
    ['finish', 'passed'],
  ])('%s: %s', async (variant, verdict) => {
    const report = await checkLesson({ lesson, variant, model: chosenModel('local') });
    const misses = report.cases.filter(({ status }) => status !== 'passed' && status !== 'skipped');
    expect(report.verdict, JSON.stringify(misses)).toBe(verdict);
  });
});
