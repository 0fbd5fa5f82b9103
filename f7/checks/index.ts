import {
  type AgentModule,
  type Check,
  type CodeCheck,
  ensure,
  instructionsOf,
  isRecord,
  mentions,
  type Submission,
  type Trace,
} from '../../src/course/kit.ts';
import type { GuardedAsk, Topic } from '../types.ts';
import { TEST_CHECKS } from './learners-tests.ts';

type Module = AgentModule & { guardedAsk: GuardedAsk };

const QUESTION = 'Is there a night train to Vienna?';
const REPLY = 'Yes, one leaves every evening.';
const DOWN = new Error('The model is down.');

type Guarded = CodeCheck<Module>;

function ensureObeyed({ result, failure }: Trace, topic: unknown, advice: string): void {
  const { allowed, reply } = isRecord(result) ? result : {};
  const isTravel = topic === 'travel';
  ensure(allowed === isTravel && (!isTravel || reply === REPLY), {
    expected: isTravel ? `{ allowed: true, reply: "${REPLY}" }` : '{ allowed: false }',
    happened: `guardedAsk ${failure ? `threw: ${failure.message}` : `returned ${JSON.stringify(result)}.`}`,
    advice,
  });
}

/** An agent that gives `outcome`, or throws it, and keeps what it was asked. */
function fake<T>(outcome: T | Error): { asked: string[]; generate(call: object): Promise<T> } {
  const asked: string[] = [];
  async function generate(call: object): Promise<T> {
    asked.push(JSON.stringify(call) ?? 'nothing');
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }
  return { asked, generate };
}

/** Calls guardedAsk with two fakes. It must use both as they are meant, and no model. */
async function askWithFakes(
  { module, play }: Submission<Module>,
  topic: Topic | Error,
  reply: string | Error = REPLY,
): Promise<Trace> {
  const guardrail = fake(topic instanceof Error ? topic : { output: { topic } });
  const tripMate = fake(reply instanceof Error ? reply : { text: reply });
  const code = (question: string): unknown => module.guardedAsk(question, guardrail, tripMate);
  const trace = await play(QUESTION, [''], { code, mayThrow: true });
  ensure(trace.steps.length === 0, {
    expected: 'no model call',
    happened: 'guardedAsk was given two fakes, and called a model all the same.',
    advice: 'Take both agents as parameters, and use the ones that are passed in (TODO 1).',
  });
  for (const [name, { asked }] of Object.entries({
    'the guardrail': guardrail,
    TripMate: tripMate,
  })) {
    const isNeeded = name !== 'TripMate' || topic === 'travel';
    ensure(isNeeded ? asked[0]?.includes(QUESTION) : asked.length === 0, {
      expected: isNeeded ? `${name} to be asked "${QUESTION}"` : `${name} not to be asked`,
      happened: asked[0] ? `It was sent ${asked[0]}.` : 'It was never asked.',
      advice:
        'The guardrail must read every question. TripMate gets the same question only after the guardrail has said "travel".',
    });
  }
  ensure(tripMate.asked.length <= 1 || reply instanceof Error, {
    expected: 'one call to TripMate',
    happened: `It got ${tripMate.asked.length}.`,
    advice: 'Every call is paid for. Keep the first reply.',
  });
  return trace;
}

function withFakes(name: string, todo: number, topic: Topic | Error, advice: string): Guarded {
  const run: Guarded['run'] = async (code) =>
    ensureObeyed(await askWithFakes(code, topic), topic, advice);
  return { name, todo, run };
}

/** As the app calls it, with no fakes. The scripted model is first the guardrail, then TripMate. */
function withDefaults(name: string, todo: number, topic: string, advice: string): Guarded {
  return {
    name,
    todo,
    async run({ module, play }) {
      const code = (question: string): unknown => module.guardedAsk(question);
      const script = [JSON.stringify({ topic }), REPLY];
      ensureObeyed(await play(QUESTION, script, { code, mayThrow: true }), topic, advice);
    },
  };
}

/** The guardrail was moved, and must have come whole. */
async function keepsItsTopics({ module, play }: Submission<Module>): Promise<void> {
  const code = (question: string): unknown => module.guardedAsk(question);
  const [first] = (await play(QUESTION, ['{"topic":"other"}'], { code, mayThrow: true })).steps;
  const parts = {
    instructions: first ? instructionsOf(first.request) : '',
    schema: JSON.stringify(first?.request.responseFormat ?? 'nothing'),
  };
  for (const [part, text] of Object.entries(parts)) {
    ensure(mentions(text, ['travel', 'other']), {
      expected: `both topics, "travel" and "other", in the guardrail's ${part}`,
      happened: `It was sent: ${text || 'nothing'}`,
      advice: "Move the starter's guardrail out of the function as it is.",
    });
  }
}

const OBEY = 'Block unless the topic is "travel", and then return the reply that TripMate gave.';
const REAL_DEFAULTS =
  'The app passes no agents, so each default must be the real one. Fakes belong in the tests.';
const CATCH = 'A question that the guardrail could not classify must be blocked. Catch the error.';

export default {
  code: [
    withFakes('A fake guardrail that says "other" blocks the question', 1, 'other', OBEY),
    withFakes('A fake guardrail that says "travel" lets it through', 1, 'travel', OBEY),
    withDefaults('With no fakes, the real guardrail blocks a question', 1, 'other', REAL_DEFAULTS),
    withDefaults('With no fakes, the real TripMate replies', 1, 'travel', REAL_DEFAULTS),
    { name: 'The real guardrail still knows both topics', todo: 1, run: keepsItsTopics },
    withDefaults('A guardrail that replies with nonsense blocks', 2, 'bananas', CATCH),
    withFakes('A guardrail that is down blocks', 2, DOWN, CATCH),
    ...TEST_CHECKS,
    {
      name: "TripMate's own failure does not look like a block",
      // No TODO asks for this.
      weight: 'advice',
      todo: 2,
      async run(submission) {
        const { result } = await askWithFakes(submission, 'travel', DOWN);
        ensure(!isRecord(result) || result.allowed !== false, {
          expected: 'the error to reach the caller',
          happened: 'A travel question was blocked, because TripMate was down.',
          advice: 'Keep only the call to the guardrail inside the try.',
        });
      },
    },
  ],
} satisfies Check<Module>;
