import fc from 'fast-check';
import {
  type Check,
  type CodeCheck,
  count,
  ensure,
  forAll,
  messagesOf,
  type Trace,
} from '../../src/course/kit.ts';
import { HELD_OUT } from '../requests.ts';
import { DRAFTS } from './drafts.ts';
import { reportOf } from './inspect.ts';

const { useless, fair, alsoFair, crammed, good, better, allButOne, full } = DRAFTS;
const COMPARE = 'Compare each draft with the best so far, and keep it only if it scores higher.';

type Inspect = (trace: Trace) => void;

/** Starts the loop on the first description, and has the rewriter return the others in turn. */
function loop(
  name: string,
  todo: number,
  [question = '', ...script]: string[],
  inspect: Inspect,
): CodeCheck {
  return { name, todo, run: async ({ play }) => inspect(await play(question, script)) };
}

function keeps(wanted: string, advice = COMPARE): Inspect {
  return (trace) => {
    const { scores, best } = reportOf(trace);
    ensure(best.description === wanted, {
      expected: `the loop to keep "${wanted}"`,
      happened: `The scores were ${scores.join(', ')}, and it kept "${best.description}"`,
      advice,
    });
  };
}

function stopsAfter(rewrites: number): Inspect {
  return (trace) => {
    // A loop that drops a full draft has no reason to stop, so that fault is named first.
    if (trace.steps.length > rewrites && rewrites > 0) keeps(full)(trace);
    ensure(trace.steps.length === rewrites, {
      expected: count(rewrites, 'rewrite'),
      happened: `The rewriter was called ${count(trace.steps.length, 'time')}.`,
      advice: 'Leave the loop as soon as the best score is full, and not before.',
    });
    keeps(full)(trace);
  };
}

const promptsOf = ({ steps }: Trace): string[] =>
  steps.map(({ request }) =>
    messagesOf(request)
      .map(({ text }) => text)
      .join('\n'),
  );

const buildsOnTheBest: Inspect = (trace) =>
  ensure(
    promptsOf(trace).every((prompt) => prompt.includes(good)),
    {
      expected: `every round to rewrite "${good}"`,
      happened: 'A round was given a worse draft to work on.',
      advice: 'Drop a draft that did not help, and start the next round from the best.',
    },
  );

const holdsOutTheTest: Inspect = (trace) => {
  const { outOf } = reportOf(trace).best;
  ensure(outOf === HELD_OUT.length, {
    expected: `a score out of the ${HELD_OUT.length} held-out requests`,
    happened: `It is out of ${outOf}.`,
    advice: 'Give HELD_OUT to both calls of evaluate. The rewriter has seen the examples.',
  });
  const leaked = HELD_OUT.find(({ request }) => promptsOf(trace).join().includes(request));
  ensure(!leaked, {
    expected: 'prompts with none of the requests that give the score',
    happened: `The rewriter was shown "${leaked?.request}"`,
    advice: 'Show it only the EXAMPLES. A model that sees the test can copy from it.',
  });
};

/** From the worst to the best. None has a full score, so every round is played. */
const RANKED = [useless, fair, good, better];

const keepsTheBestOfAny: CodeCheck = {
  name: 'Of any drafts in any order, the best is kept',
  todo: 2,
  run: ({ play }) =>
    forAll(fc.array(fc.nat(RANKED.length - 1), { minLength: 4, maxLength: 4 }), async (ranks) => {
      const [first = '', ...drafts] = ranks.map((rank) => RANKED[rank] ?? '');
      keeps(RANKED[Math.max(...ranks)] ?? '')(await play(first, drafts));
    }),
};

export default {
  code: [
    loop(
      'The score comes from requests that the rewriter never sees',
      2,
      [fair, good],
      holdsOutTheTest,
    ),
    loop('A full score needs no rewrite', 1, [full, useless], stopsAfter(0)),
    loop(
      'The loop stops when a draft gets a full score',
      1,
      [allButOne, full, useless],
      stopsAfter(1),
    ),
    loop('Worse drafts are dropped', 2, [good, useless, fair, useless], keeps(good)),
    loop('A good draft outlives later ones', 2, [useless, better, fair, good], keeps(better)),
    loop(
      'One bad draft does not end the search',
      2,
      [fair, useless, good, useless],
      keeps(good, 'Drop the bad draft and go on: the next example may help.'),
    ),
    loop(
      'A tie keeps the older description',
      2,
      [fair, alsoFair],
      keeps(fair, 'An equal score does not show that the change helped.'),
    ),
    loop('A draft that fits only the examples is dropped', 2, [good, crammed], keeps(good)),
    loop('Each round starts from the best so far', 2, [good, useless], buildsOnTheBest),
    keepsTheBestOfAny,
  ],
} satisfies Check;
