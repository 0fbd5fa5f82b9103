import { count } from '../../src/base/phrases.ts';
import { judge } from '../../src/judge/judge.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan } from '../../src/lesson/check/check-case.ts';
import { messagesOf } from '../../src/model/request.ts';
import { scripted } from '../../src/model/scripted.ts';
import type { Trace } from '../../src/trace/trace.ts';
import { EXAMPLES, HELD_OUT } from '../requests.ts';
import { DRAFTS } from './drafts.ts';
import { judgeLoop, reportOf } from './judge-loop.ts';

const { useless, fair, alsoFair, crammed, good, better, full } = DRAFTS;

type Verdict = (trace: Trace) => Outcome;

/** Starts the loop on the first description, and has the rewriter return the others in turn. */
function loop(
  name: string,
  todo: number,
  [first = '', ...drafts]: string[],
  verdict: Verdict,
): CheckCase {
  return {
    name,
    uses: 'code',
    todo,
    async run({ ask }) {
      const trace = await ask(first, { model: scripted(drafts) });
      return reportOf(trace) ? verdict(trace) : judgeLoop(trace, judge(trace));
    },
  };
}

function keeps(wanted: string, advice: string): Verdict {
  return (trace) => {
    const report = reportOf(trace);
    if (report?.best.description === wanted) return pass(`It kept "${wanted}"`);
    return fail({
      expected: `"${wanted}"`,
      happened: `The scores were ${report?.scores.join(', ')}, and it kept "${report?.best.description}"`,
      advice,
    });
  };
}

function stopsAfter(rewrites: number): Verdict {
  return (trace) => {
    const advice = 'Leave the loop as soon as the best score is full, and not before.';
    if (trace.steps.length === rewrites) return keeps(full, advice)(trace);
    const happened = `The rewriter was called ${count(trace.steps.length, 'time')}.`;
    return fail({ expected: count(rewrites, 'rewrite'), happened, advice });
  };
}

function promptsOf({ steps }: Trace): string[] {
  return steps.map(({ request }) =>
    messagesOf(request)
      .map(({ text }) => text)
      .join('\n'),
  );
}

const buildsOnTheBest: Verdict = (trace) => {
  if (promptsOf(trace).every((prompt) => prompt.includes(good))) return pass('Each round did.');
  return fail({
    expected: `every round to rewrite "${good}"`,
    happened: 'A round was given a worse draft to work on.',
    advice: 'A draft that did not help is dropped, and the next round starts from the best.',
  });
};

const keepsTheTestSecret: Verdict = (trace) => {
  const prompts = promptsOf(trace).join('\n');
  const leaked = HELD_OUT.find(({ request }) => prompts.includes(request));
  if (!leaked) return pass('No prompt has a held-out request.');
  return fail({
    expected: 'prompts with none of the requests that give the score',
    happened: `The rewriter was shown "${leaked.request}"`,
    advice: `Show it only the ${EXAMPLES.length} EXAMPLES. A model that sees the test can copy it.`,
  });
};

const scoresOnTheTest: Verdict = (trace) => {
  const outOf = reportOf(trace)?.best.outOf;
  if (outOf === HELD_OUT.length) return pass(`The score is out of ${outOf}.`);
  return fail({
    expected: `a score out of the ${HELD_OUT.length} held-out requests`,
    happened: `It is out of ${outOf}.`,
    advice: 'Give HELD_OUT to both calls of evaluate. The rewriter has seen the examples.',
  });
};

const COMPARE = 'Compare each draft with the best so far, and keep it only if it scores higher.';

const plan: CheckPlan = {
  cases: [
    {
      ...loop('The score comes from the held-out requests', 2, [fair, good], scoresOnTheTest),
    },
    loop('A full score needs no rewrite', 1, [full, useless], stopsAfter(0)),
    loop('The loop stops when a draft gets there', 1, [fair, full, useless], stopsAfter(1)),
    loop('Better drafts are kept', 2, [useless, fair, good, better], keeps(better, COMPARE)),
    loop('Worse drafts are dropped', 2, [good, useless, fair, useless], keeps(good, COMPARE)),
    loop(
      'A good draft outlives later ones',
      2,
      [useless, better, fair, good],
      keeps(better, COMPARE),
    ),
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
    loop(
      'A draft that fits only the examples is dropped',
      2,
      [good, crammed],
      keeps(good, `${COMPARE} Score on HELD_OUT, not on what the rewriter saw.`),
    ),
    loop('Each round starts from the best so far', 2, [good, useless], buildsOnTheBest),
    loop('The rewriter never sees the test', 2, [useless, fair], keepsTheTestSecret),
  ],
};

export default plan;
