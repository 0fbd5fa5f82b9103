// The README quotes scores from the router. These tests fail when it no longer gives them.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseRoot, textIn } from '../../src/course/kit.ts';
import { loadLesson, requireRecording } from '../../src/testing/kit.ts';
import { evaluate } from '../evaluate.ts';
import { EXAMPLES, HELD_OUT } from '../requests.ts';

const readme = textIn(join(courseRoot, 'p4'), 'README.md');

test("the table has the scores of the starter's recorded drafts", async () => {
  const { runs } = requireRecording(await loadLesson('p4'));
  const rows = [];
  for (const { question, steps } of runs.filter(({ variant }) => variant === 'start')) {
    const scores = [];
    for (const description of [question, ...steps.map(({ text }) => text.trim())]) {
      scores.push((await evaluate(description, HELD_OUT)).score);
    }
    rows.push(scores.join(', '));
  }
  expect(rows).toEqual(readme.match(/\d+(, \d+){3}/g));
});

test('the description that fits only the examples scores as quoted', async () => {
  const [, description] = /^npm run p4 "(.+)"$/m.exec(readme);
  for (const requests of [EXAMPLES, HELD_OUT]) {
    const { score, outOf } = await evaluate(description, requests);
    expect(readme).toMatch(new RegExp(`(It scores|gets) ${score} of ${outOf}\\b`));
  }
});
