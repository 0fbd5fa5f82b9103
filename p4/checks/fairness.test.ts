import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const STOP = 'if (best.score === best.outOf) break;';
const KEEP = 'if (draft.score > best.score) best = draft;';

test.each([
  [
    'an early return',
    [[STOP, 'if (best.score >= HELD_OUT.length) return { scoredBy, scores, best };']],
  ],
  [
    'the list of scores decides',
    [
      [STOP, 'if (scores.includes(best.outOf)) continue;'],
      [KEEP, 'best = scores.indexOf(Math.max(...scores)) === scores.length - 1 ? draft : best;'],
    ],
  ],
])('passes: %s', async (_name, edits) => {
  expect((await tryAnswer('p4', 'finish', edits)).verdict).toBe('passed');
});

test.each([
  ['it never stops early', [[STOP, '']], /needs no rewrite/],
  ['it never keeps a draft', [[KEEP, '']], /Better drafts/],
  ['a tie wins', [['draft.score > best', 'draft.score >= best']], /A tie/],
  ['it compares with the first', [['> best.score', '> scores[0]']], /outlives/],
  ['it compares with the last', [['> best.score', '> scores.at(-2)']], /Worse drafts/],
  ['it gives up at a bad draft', [[KEEP, `${KEEP} else break;`]], /One bad draft/],
  ['it scores on the examples', [[/HELD_OUT\)/g, 'EXAMPLES)']], /held-out/],
  ['it shows the test', [['of EXAMPLES', 'of HELD_OUT']], /never sees/],
])('fails: %s', async (_name, edits, miss) => {
  const { verdict, cases } = await tryAnswer('p4', 'finish', edits);
  expect(verdict).toBe('failed');
  expect(cases.find(({ name }) => miss.test(name)).status).toBe('failed');
});
