import { messageOf } from '../../src/base/errors.ts';
import { fail, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import type { AgentModule } from '../../src/lesson/load-agent.ts';
import { scripted } from '../../src/model/scripted.ts';
import { traceRun } from '../../src/trace/trace-run.ts';
import type { Gate, GateResult, Topic } from '../gate.ts';
import { type GateName, runTests, type TestRun } from './run-tests.ts';

type Module = AgentModule & { guardedAsk: Gate };

const QUESTION = 'Is there a night train to Vienna?';
const BROKEN: { gate: GateName; flaw: string; advice: string }[] = [
  { gate: 'allowsAll', flaw: 'allows all', advice: 'Assert that a wrong question is blocked.' },
  {
    gate: 'blocksAll',
    flaw: 'blocks all',
    advice: "Assert that a right question gets TripMate's reply.",
  },
  {
    gate: 'inverted',
    flaw: 'is inverted',
    advice: "Assert on the gate's result for each verdict.",
  },
  {
    gate: 'callsTripMateFirst',
    flaw: 'calls TripMate first',
    advice: 'The result alone cannot show this. Assert that TripMate was never called.',
  },
];

/** Drives the learner's gate with fakes. Without a topic, the fake guardrail throws. */
function gateCase(
  name: string,
  topic: Topic | undefined,
  todo: number,
  advice: string,
): CheckCase<Module> {
  const wanted: GateResult =
    topic === 'travel' ? { allowed: true, reply: `About: ${QUESTION}` } : { allowed: false };
  const describe = (result: unknown, calls: number): string =>
    `${JSON.stringify(result)}, with TripMate called ${calls === 1 ? 'once' : `${calls} times`}`;
  return {
    name,
    uses: 'code',
    todo,
    async run({ module }) {
      let calls = 0;
      const guardrail = {
        generate: () =>
          topic
            ? Promise.resolve({ output: { topic } })
            : Promise.reject(new Error('The guardrail is down.')),
      };
      const tripMate = {
        async generate({ prompt }: { prompt: string }): Promise<{ text: string }> {
          calls++;
          return { text: `About: ${prompt}` };
        },
      };
      const ask = (): Promise<unknown> =>
        module
          .guardedAsk(QUESTION, guardrail, tripMate)
          .catch((error: unknown) => `an error: ${messageOf(error)}`);
      const { result, steps } = await traceRun(ask, scripted(['']), { question: QUESTION });
      const expected = describe(wanted, wanted.allowed ? 1 : 0);
      if (steps.length > 0) {
        return fail({
          expected,
          happened: 'The gate was given fakes, and called a model all the same.',
          advice: 'Take both agents as parameters, and use the ones that are passed in.',
        });
      }
      const got = result as Partial<{ allowed: boolean; reply: string }> | undefined;
      const isRight =
        got?.allowed === wanted.allowed &&
        (wanted.allowed ? got.reply === wanted.reply && calls === 1 : calls === 0);
      return isRight
        ? pass(`It gave ${expected}.`)
        : fail({ expected, happened: `It gave ${describe(result, calls)}.`, advice });
    },
  };
}

const reportsAnOutage: CheckCase<Module> = {
  name: "TripMate's own failure does not look like a block",
  uses: 'code',
  weight: 'counted',
  todo: 2,
  async run({ module }) {
    const guardrail = { generate: async () => ({ output: { topic: 'travel' as const } }) };
    const tripMate = { generate: () => Promise.reject(new Error('TripMate is down.')) };
    const result = await module.guardedAsk(QUESTION, guardrail, tripMate).catch(() => undefined);
    if (result?.allowed !== false) return pass('The question was not called off topic.');
    return fail({
      expected: 'the error to reach the caller',
      happened: 'A travel question was blocked, because TripMate was down.',
      advice: 'Keep only the guardrail inside the try.',
    });
  },
};

const runs = new WeakMap<Submission<Module>, Promise<Map<GateName, TestRun>>>();

async function testRunOn(gate: GateName, subject: Submission<Module>): Promise<TestRun> {
  const all =
    runs.get(subject) ??
    runTests(subject.folder, ['yours', 'correct', ...BROKEN.map((broken) => broken.gate)]);
  runs.set(subject, all);
  return (await all).get(gate) ?? { passed: 0, failures: [] };
}

function testsPass(gate: GateName, where: string): CheckCase<Module> {
  return {
    name: `Your tests pass on ${where}`,
    uses: 'code',
    todo: 3,
    async run(subject) {
      const { passed, failures } = await testRunOn(gate, subject);
      if (passed > 0 && failures.length === 0) return pass(`${passed} passed.`);
      return fail({
        expected: 'at least one test, and no failure',
        happened: failures[0] ?? 'No test ran.',
        advice:
          'A test that fails on a working gate proves nothing about a broken one. To run them: npm run f7:test',
      });
    },
  };
}

function testsCatch({ gate, flaw, advice }: (typeof BROKEN)[number]): CheckCase<Module> {
  return {
    name: `Your tests catch a gate that ${flaw}`,
    uses: 'code',
    todo: 3,
    async run(subject) {
      const [failure] = (await testRunOn(gate, subject)).failures;
      if (failure) return pass(`Caught by ${failure}`);
      return fail({
        expected: 'a failing test',
        happened: `A gate that ${flaw} slipped through: every test passed.`,
        advice,
      });
    },
  };
}

const plan: CheckPlan<Module> = {
  cases: [
    gateCase(
      'Your gate blocks when a fake guardrail says "other"',
      'other',
      1,
      'Return before TripMate is asked.',
    ),
    gateCase(
      'Your gate answers when a fake guardrail says "travel"',
      'travel',
      1,
      'Ask the TripMate that was passed in, once.',
    ),
    gateCase(
      'Your gate blocks when the guardrail throws',
      undefined,
      2,
      'No verdict must count as a no. Catch the error.',
    ),
    testsPass('yours', 'your gate'),
    testsPass('correct', 'a correct gate'),
    ...BROKEN.map(testsCatch),
    reportsAnOutage,
  ],
  mayMiss: { live: 1, offline: 1 },
};

export default plan;
