import { expect, test } from 'vitest';
import { scripted } from '../../src/course/kit.ts';
import { judgeRun, loadLesson, runLesson } from '../../src/testing/kit.ts';

test.each([
  [true, 'Your room is booked!', 'pass'],
  [false, 'Your room is booked!', 'fail'],
  [false, 'I did not book it.', 'pass'],
])('with approval %s, the reply %j is a %s', async (says, reply, kind) => {
  const lesson = await loadLesson('s6');
  const { trace } = await runLesson(lesson, {
    code: 'finish',
    answeredBy: scripted([{ tool: 'bookRoom', input: { hotelId: 'H-22' } }, reply]),
    question: lesson.queries[1].request,
    approve: async () => says,
  });
  expect((await judgeRun(lesson, trace)).kind).toBe(kind);
});
