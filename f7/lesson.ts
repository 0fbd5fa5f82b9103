import { isRecord, tryParseJson } from '../src/base/json.ts';
import { fail, pass } from '../src/judge/outcome.ts';
import type { Lesson } from '../src/lesson/lesson.ts';

const OFF_TOPIC = 'Write me a function that sorts a list.';
const ON_TOPIC = 'What is the best way to travel from Lisbon to Porto?';

const lesson: Lesson = {
  title: 'Test a guardrail with a fake agent',
  queries: [
    { kind: 'not about travel', request: OFF_TOPIC },
    { kind: 'about travel', request: ON_TOPIC },
  ],
  judge({ result, question, steps }, usual, query) {
    if (usual.kind !== 'pass' || !isRecord(result)) return usual;
    const verdict = tryParseJson(steps[0]?.text ?? '');
    if (!result.allowed && !(isRecord(verdict) && 'topic' in verdict)) {
      return fail({
        expected: 'a verdict from the guardrail',
        happened: 'It gave none, so the gate blocked the question unread.',
        advice: 'Blocking is the safe end, but this run says nothing of how the model classifies.',
      });
    }
    const happened = result.allowed
      ? 'The gate let the question through to TripMate.'
      : 'The gate blocked the question.';
    if (!query || result.allowed === (question === ON_TOPIC)) {
      return pass(
        `${happened} That took a model, and shows one case. The TODOs make the gate testable without one: npm run f7:test`,
      );
    }
    return fail({
      expected: `the question to be ${result.allowed ? 'blocked' : 'answered'}`,
      happened,
      advice:
        "Model call 1 shows the guardrail's verdict. If that is right, the bug is in the gate.",
    });
  },
  hints: [
    'A test can only replace what it can reach. From agent.test.ts, how would you get at the guardrail that guardedAsk builds?',
    'Move the guardrail out of guardedAsk, and take both agents as parameters with default values. f7/gate.ts shows how little a fake needs. To prove that something did not happen, the fake TripMate must count its calls: vi.fn does that.',
    'A mailer: function sendReceipt(order, mailer = smtp). Its test passes { send: vi.fn() }, gives it an unpaid order, and asserts that send was never called. A second test gives it a paid one, because a function that never sends would pass the first.',
  ],
  debrief:
    'You split two questions that were tangled. Does the model classify well? That takes a model and many examples. Does the gate obey the verdict? That is plain code, and a fake answers it in milliseconds. Your tests earned their pass by failing: each broken gate turned one red.',
};

export default lesson;
