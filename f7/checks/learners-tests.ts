// TODO 3: the learner's tests must pass on working code, and fail on broken code.

import { join } from 'node:path';
import {
  type CodeCheck,
  courseRoot,
  ensure,
  filesIn,
  type Submission,
  textIn,
} from '../../src/course/kit.ts';
import { runTests, type TestRun, type Version } from './run-tests.ts';

const BROKEN: [Version, flaw: string, advice: string][] = [
  ['allowsAll', 'allows everything', 'Assert that an off-topic question is blocked.'],
  ['blocksAll', 'blocks everything', "Assert that a travel question gets TripMate's reply."],
  ['inverted', 'has its rule backwards', 'Assert on what guardedAsk returns for each topic.'],
  [
    'asksTripMateFirst',
    'asks TripMate before the guardrail',
    'What it returns cannot show this. Assert that the fake TripMate was never called.',
  ],
];

const testsIn = (folder: string): string =>
  filesIn(folder)
    .filter((file) => file !== 'agent.ts')
    .map((file) => textIn(folder, file))
    .join('');

const runs = new WeakMap<Submission, Promise<Map<Version, TestRun>>>();

async function testRunOn(version: Version, submission: Submission): Promise<TestRun> {
  // Starting vitest takes seconds, and the starter's test is known to fail.
  ensure(testsIn(submission.folder) !== testsIn(join(courseRoot, 'f7', 'pristine')), {
    expected: 'tests that give guardedAsk a fake for each agent',
    happened: "agent.test.ts still holds the starter's test, which reaches for a real model.",
    advice: 'Write your tests in that file, and run them with: npm run f7:test',
  });
  const all =
    runs.get(submission) ??
    runTests(submission.folder, ['yours', 'correct', ...BROKEN.map(([name]) => name)]);
  runs.set(submission, all);
  return (await all).get(version) ?? { passed: 0, failures: [] };
}

function passOn(version: Version, whose: string): CodeCheck {
  return {
    name: `Your tests pass on ${whose} guardedAsk`,
    todo: 3,
    async run(submission) {
      const { passed, failures } = await testRunOn(version, submission);
      ensure(passed > 0 && failures.length === 0, {
        expected: 'at least one test, and no failure',
        happened: failures[0] ?? 'No test ran.',
        advice:
          'Tests must pass on working code before their failures can mean anything. To run them: npm run f7:test',
      });
    },
  };
}

function failOn([version, flaw, advice]: (typeof BROKEN)[number]): CodeCheck {
  return {
    name: `Your tests catch a version that ${flaw}`,
    todo: 3,
    async run(submission) {
      ensure((await testRunOn(version, submission)).failures.length > 0, {
        expected: 'a failing test',
        happened: `The check swapped in a guardedAsk that ${flaw}, and every test still passed.`,
        advice,
      });
    },
  };
}

export const TEST_CHECKS: CodeCheck[] = [
  passOn('yours', 'your own'),
  passOn('correct', 'a correct'),
  ...BROKEN.map(failOn),
];
