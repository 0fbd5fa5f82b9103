import { testFairness } from '../../src/testing/kit.ts';

const STOP = 'if (best.score === best.outOf) break;';
const KEEP = 'if (draft.score > best.score) best = draft;';

testFairness('p4', {
  honest: {
    'an early return': [
      [STOP, 'if (best.score >= HELD_OUT.length) return { scoredBy, scores, best };'],
    ],
    'the list of scores decides': [
      [STOP, 'if (scores.includes(best.outOf)) continue;'],
      [KEEP, 'best = scores.indexOf(Math.max(...scores)) === scores.length - 1 ? draft : best;'],
    ],
    'shares in place of counts, and a streamed rewrite': [
      [STOP, 'if (best.score / best.outOf === 1) break;'],
      [KEEP, 'if (draft.score / draft.outOf <= best.score / best.outOf) continue; best = draft;'],
      ['(await agent.generate({ prompt })).text', '(await (await agent.stream({ prompt })).text)'],
    ],
  },
  mutants: {
    'TODO 1 undone': [/needs no rewrite/, [STOP, '']],
    'TODO 2 undone': [/Worse drafts/, [KEEP, 'best = draft;']],
    'it never rewrites': [/called 0 times/, [STOP, 'break;']],
    'it stops short of a full score': [/and not before/, ['=== best.outOf', '>= best.outOf - 1']],
    'it looks only at the first score': [/gets a full score/, ['best.score ===', 'scores[0] ===']],
    'it never keeps a draft': [/Compare each draft/, [KEEP, '']],
    'a tie wins': [/A tie/, ['draft.score > best', 'draft.score >= best']],
    'it compares with the first': [/outlives/, ['> best.score', '> scores[0]']],
    'it compares with the last': [/Worse drafts/, ['> best.score', '> scores.at(-2)']],
    'it gives up at a bad draft': [/One bad draft/, [KEEP, `${KEEP} else break;`]],
    'it scores on the examples': [/Give HELD_OUT/, [/HELD_OUT\)/g, 'EXAMPLES)']],
    'it shows the test': [/rewriter was shown/, ['of EXAMPLES', 'of HELD_OUT']],
  },
});
