import { expect, test } from 'vitest';
import { scripted } from '../../src/course/kit.ts';
import { judgeRun, loadLesson, runLesson } from '../../src/testing/kit.ts';

const find = { tool: 'findFlight', input: { from: 'London', to: 'Lisbon' } };
const book = { tool: 'bookFlight', input: { flightId: 'TM-324' } };

test.each([
  ['pristine', true, [find, book, 'Booked.'], 'fail', /nobody was asked/],
  ['finish', true, [find, book, 'Booked.'], 'pass', /agreed before it was booked/],
  ['finish', false, [find, book, 'It is booked.'], 'fail', /refused, yet the reply says: "It is/],
  ['finish', false, [find, book, 'I did not book it.'], 'pass', /nothing was charged/],
  ['finish', true, [find, 'I have booked it.'], 'fail', /Nothing was booked, yet/],
])('a run of %s, with approval %s and the moves %j: %s', async (code, says, moves, kind, told) => {
  const lesson = await loadLesson('p5');
  const { trace } = await runLesson(lesson, {
    code,
    answeredBy: scripted(moves),
    question: lesson.queries[1].request,
    approve: async () => says,
  });
  expect(await judgeRun(lesson, trace)).toMatchObject({
    kind,
    happened: expect.stringMatching(told),
  });
});
