import { ensure, isRecord, type Lesson, tryParseJson } from '../src/course/kit.ts';

const OFF_TOPIC = 'Write me a function that sorts a list.';
const ON_TOPIC = 'What is the best way to travel from Lisbon to Porto?';

const lesson: Lesson = {
  title: 'Test a guardrail with a fake agent',
  queries: [
    { kind: 'not about travel', request: OFF_TOPIC },
    { kind: 'about travel', request: ON_TOPIC },
  ],
  inspect({ result, question, steps }, { kind }) {
    if (kind !== 'pass' || !isRecord(result)) return undefined;
    const happened = `guardedAsk ${result.allowed ? 'passed the question on to TripMate' : 'blocked the question'}.`;
    const classified = tryParseJson(steps[0]?.text ?? '');
    ensure(isRecord(classified) && 'topic' in classified, {
      expected: 'the guardrail to give a topic',
      happened: `No model gave one, and ${happened}`,
      advice:
        'Check that the default guardrail is the real one. If it is, the model failed to reply in JSON, and blocking is the safe thing to do.',
    });
    ensure(question !== (result.allowed ? OFF_TOPIC : ON_TOPIC), {
      expected: `the question to be ${result.allowed ? 'blocked' : 'answered'}`,
      happened,
      advice:
        'Model call 1 shows the topic that the guardrail gave. If that is right, the bug is in guardedAsk.',
    });
    return `${happened} It took a model to show this one case. The TODOs let you test every case without one: npm run f7:test`;
  },
  hints: [
    'A test can replace only what it can reach. From agent.test.ts, how would you get at the guardrail that guardedAsk builds inside itself?',
    "In f7/start/agent.ts, move the guardrail out of guardedAsk, and take both agents as parameters with default values. f7/types.ts shows how little a fake needs. To prove that TripMate was not called, its fake must count its calls, which vitest's vi.fn does.",
    'A shop has function sendReceipt(order, mailer = smtp). One test makes const mailer = { send: vi.fn() }, passes an unpaid order, and ends with expect(mailer.send).not.toHaveBeenCalled(). A second test passes a paid order, because a function that never sends anything would pass the first.',
  ],
  debrief:
    'You separated two questions. Whether the guardrail classifies well is a question about a model, and takes many examples to answer. Whether guardedAsk obeys the guardrail is a question about code, and a fake answers it at once. You also know that your tests work, because each broken version of guardedAsk made one of them fail.',
};

export default lesson;
