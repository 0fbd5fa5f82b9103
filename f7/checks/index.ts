import { isRecord } from '../../src/base/json.ts';
import { count } from '../../src/base/phrases.ts';
import { ensure, scriptedCase } from '../../src/lesson/check/cases.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import type { AgentModule } from '../../src/lesson/load-agent.ts';
import { scripted } from '../../src/model/scripted.ts';
import type { Trace } from '../../src/trace/trace.ts';
import type { GuardedAsk, GuardedResult, Topic } from '../types.ts';
import { TEST_CASES } from './test-cases.ts';

type Module = AgentModule & { guardedAsk: GuardedAsk };

const QUESTION = 'Is there a night train to Vienna?';
const REPLY = 'Yes, one leaves every evening.';
const BLOCKED: GuardedResult = { allowed: false };
const ALLOWED: GuardedResult = { allowed: true, reply: REPLY };

function ensureReturned({ result, failure }: Trace, wanted: GuardedResult, advice: string): void {
  const isRight =
    isRecord(result) && Object.entries(wanted).every(([key, value]) => result[key] === value);
  ensure(isRight, {
    expected: JSON.stringify(wanted),
    happened: failure
      ? `guardedAsk threw: ${failure.message}`
      : `guardedAsk returned ${JSON.stringify(result)}.`,
    advice,
  });
}

/** An agent that gives `outcome`, or throws it, and keeps what it was asked. */
function fake<T>(outcome: T | Error): { asked: string[]; generate(call: object): Promise<T> } {
  const asked: string[] = [];
  return {
    asked,
    async generate(call) {
      asked.push(JSON.stringify(call) ?? 'nothing');
      if (outcome instanceof Error) throw outcome;
      return outcome;
    },
  };
}

/** Calls guardedAsk with two fakes. It must use both as they are meant, and no model. */
async function askWithFakes(
  { module, ask }: Submission<Module>,
  topic: Topic | Error,
  reply: string | Error = REPLY,
): Promise<Trace> {
  const guardrail = fake(topic instanceof Error ? topic : { output: { topic } });
  const tripMate = fake(reply instanceof Error ? reply : { text: reply });
  const code = (question: string): unknown => module.guardedAsk(question, guardrail, tripMate);
  const trace = await ask(QUESTION, { model: scripted(['']), code });
  ensure(trace.steps.length === 0, {
    expected: 'no model call',
    happened: 'guardedAsk was given two fakes, and called a model all the same.',
    advice: 'Take both agents as parameters, and use the ones that are passed in (TODO 1).',
  });
  const agents = [
    ['the guardrail', guardrail.asked, true],
    ['TripMate', tripMate.asked, topic === 'travel'],
  ] as const;
  for (const [name, asked, isNeeded] of agents) {
    ensure(isNeeded ? asked[0]?.includes(QUESTION) : asked.length === 0, {
      expected: isNeeded ? `${name} to be asked "${QUESTION}"` : `${name} not to be asked`,
      happened: asked[0] ? `It was sent ${asked[0]}.` : 'It was never asked.',
      advice:
        'The guardrail must read every question. TripMate gets the same question only after the guardrail has said "travel".',
    });
  }
  ensure(tripMate.asked.length <= 1 || reply instanceof Error, {
    expected: 'one call to TripMate',
    happened: `It got ${count(tripMate.asked.length, 'call')}.`,
    advice: 'Every call is paid for. Keep the first reply.',
  });
  return trace;
}

function withFakes(
  name: string,
  todo: number,
  topic: Topic | Error,
  advice: string,
): CheckCase<Module> {
  const wanted = topic === 'travel' ? ALLOWED : BLOCKED;
  return {
    name,
    uses: 'code',
    todo,
    run: async (submission) =>
      ensureReturned(await askWithFakes(submission, topic), wanted, advice),
  };
}

/** As the app calls it, with no fakes. The scripted model is first the guardrail, then TripMate. */
function withDefaults(
  name: string,
  todo: number,
  topic: string,
  advice: string,
): CheckCase<Module> {
  return scriptedCase<Module>({
    name,
    todo,
    question: QUESTION,
    script: [JSON.stringify({ topic }), REPLY],
    code: (module) => (question) => module.guardedAsk(question),
    mayThrow: true,
    judge: (trace) => ensureReturned(trace, topic === 'travel' ? ALLOWED : BLOCKED, advice),
  });
}

const REAL_DEFAULTS =
  'The app passes no agents, so each default must be the real one. Fakes belong in the tests.';
const CATCH = 'A question that the guardrail could not classify must be blocked. Catch the error.';

const plan: CheckPlan<Module> = {
  cases: [
    withFakes(
      'A fake guardrail that says "other" blocks the question',
      1,
      'other',
      'Return { allowed: false } unless the topic is "travel".',
    ),
    withFakes(
      'A fake guardrail that says "travel" lets it through',
      1,
      'travel',
      'Return the reply of the TripMate that was passed in.',
    ),
    withDefaults('With no fakes, the real guardrail blocks a question', 1, 'other', REAL_DEFAULTS),
    withDefaults('With no fakes, the real TripMate replies', 1, 'travel', REAL_DEFAULTS),
    withDefaults('A guardrail that replies with nonsense blocks', 2, 'bananas', CATCH),
    withFakes('A guardrail that is down blocks', 2, new Error('The guardrail is down.'), CATCH),
    ...TEST_CASES,
    {
      name: "TripMate's own failure does not look like a block",
      uses: 'code',
      // No TODO asks for this, so the pass mark leaves room for it and a miss is only advice.
      weight: 'counted',
      todo: 2,
      async run(submission) {
        const { result } = await askWithFakes(submission, 'travel', new Error('TripMate is down.'));
        ensure(!isRecord(result) || result.allowed !== false, {
          expected: 'the error to reach the caller',
          happened: 'A travel question was blocked, because TripMate was down.',
          advice: 'Keep only the call to the guardrail inside the try.',
        });
      },
    },
  ],
  mayMiss: { live: 1, offline: 1 },
};

export default plan;
