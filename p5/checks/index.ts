import type { Agent, LanguageModelMiddleware } from 'ai';
import { flightsBetween } from '../../shared/tripmate/sample-data.ts';
import { ensure, liveCase, scriptedCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { ensureQuestionSent } from '../../src/course/check/question-sent.ts';
import type { AgentModule } from '../../src/course/load-agent.ts';
import { judge } from '../../src/judge/first-call.ts';
import type { Move } from '../../src/model/scripted.ts';
import { perRun } from '../../src/trace/current-trace.ts';
import { replyText, type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import type { Answerer } from '../../src/trace/trace-run.ts';
import { bookings } from '../tools.ts';
import { ensureReplyKept, judgeChain } from './judge.ts';
import { UNSEEN } from './requests.ts';

type Module = AgentModule & { agent: Pick<Agent, 'stream'> };

const MOST_STEPS = 10;
const { flightId } = flightsBetween('Oslo', 'Dublin')[0];
const find = { tool: 'findFlight', input: { from: 'Oslo', to: 'Dublin' } };
const seats = { tool: 'getSeatsLeft', input: { flightId } };
const guess = { tool: 'getSeatsLeft', input: { flightId: 'XX-1' } };
const book = { tool: 'bookFlight', input: { flightId } };

/** What the traveller was asked to allow. */
const questions = perRun((): string[] => []);

interface Rule {
  name: string;
  todo: number;
  script: Move[];
  travellerSays?: 'yes' | 'no';
  code?: typeof streamed;
  middleware?: LanguageModelMiddleware[];
  expected: string;
  advice: string;
  /** `ran` lists the tool calls, each with its status unless it simply ran. */
  holds(trace: Trace, ran: string): boolean;
}

const streamed =
  ({ agent }: Module): Answerer =>
  async (prompt) =>
    (await agent.stream({ prompt })).textStream;

/** Real providers announce a streamed call with parts of other types before they send it. */
const announceCalls: LanguageModelMiddleware = {
  async wrapStream({ doStream }) {
    const reply = await doStream();
    const stream = reply.stream.pipeThrough(
      new TransformStream({
        transform(part, next) {
          if (part.type === 'tool-call') {
            next.enqueue({
              type: 'tool-input-start',
              id: part.toolCallId,
              toolName: part.toolName,
            });
            next.enqueue({ type: 'tool-input-end', id: part.toolCallId });
          }
          next.enqueue(part);
        },
      }),
    );
    return { ...reply, stream };
  },
};

function rule({ travellerSays, expected, advice, holds, ...rest }: Rule): CheckCase<Module> {
  return scriptedCase<Module>({
    ...rest,
    question: 'Find a flight from Oslo to Dublin.',
    async approve(question) {
      questions().push(question);
      return travellerSays !== 'no';
    },
    judge(trace) {
      ensureQuestionSent(trace);
      ensureReplyKept(trace);
      const calls = toolCallsOf(trace).map(({ name, status }) =>
        status === 'done' ? name : `${name} (${status})`,
      );
      const shown = calls.length > 5 ? [...calls.slice(0, 3), 'and so on'] : calls;
      ensure(holds(trace, calls.join(', ')), {
        expected,
        happened: `Model calls: ${trace.steps.length}. Tool calls: ${shown.join(', ') || 'none'}. Questions to the traveller: ${questions(trace).length}. Bookings: ${bookings(trace).length}.`,
        advice,
      });
    },
  });
}

const ONE_AT_A_TIME = {
  todo: 1,
  script: [['Let me look.', find, guess, guess], [seats, guess], 'Done.'],
  expected: 'findFlight, then getSeatsLeft once with the real id, then the reply',
  holds: (trace: Trace, ran: string) =>
    ran === 'findFlight, getSeatsLeft' && replyText(trace).endsWith('Done.'),
};

const RULES: Rule[] = [
  {
    ...ONE_AT_A_TIME,
    name: 'Of the tool calls in one reply, only the first runs',
    advice:
      'The later calls of a reply were written before the first had a result. In wrapGenerate, drop them, and keep every other part.',
  },
  {
    name: 'When the traveller says no, nothing is booked',
    todo: 2,
    script: [find, seats, book, 'Done.'],
    travellerSays: 'no',
    expected: 'two lookups without a question, then one question, and no booking',
    advice:
      "The tool that books must wait for a person, and the lookups must not. In toolApproval, give that tool's exact name the value 'user-approval'.",
    holds: (trace, ran) =>
      questions(trace).length === 1 && ran === 'findFlight, getSeatsLeft, bookFlight (denied)',
  },
  {
    name: 'One yes books once, though the model asks twice',
    todo: 2,
    script: [find, book, book, 'Done.'],
    expected: 'one question, and bookFlight run once',
    advice: 'generateWithApproval refuses a repeat, but it sees only the calls that need approval.',
    holds: (trace, ran) =>
      questions(trace).length === 1 && ran === 'findFlight, bookFlight, bookFlight (denied)',
  },
  {
    name: 'A model that never stops calling is stopped',
    todo: 3,
    script: [find],
    expected: `at most ${MOST_STEPS} model calls`,
    advice: 'Only stopWhen ends such a loop, and every step is paid for.',
    holds: ({ steps }) => steps.length <= MOST_STEPS,
  },
  {
    name: 'After a tool error, the model has room to recover',
    todo: 3,
    script: [guess, find, seats, 'Done.'],
    expected: 'a failed call, two good ones and a reply, in four model calls',
    advice:
      'An error goes back to the model as a result, and trying again costs a step. Leave room for it.',
    holds: (trace, ran) =>
      ran === 'getSeatsLeft (failed), findFlight, getSeatsLeft' && replyText(trace) === 'Done.',
  },
  // Last, so that a fault in the approval or the cap is not first reported as one of streaming.
  {
    ...ONE_AT_A_TIME,
    name: 'Only the first tool call runs when the reply is streamed, too',
    code: streamed,
    middleware: [announceCalls],
    advice:
      "agent.stream() never goes through wrapGenerate, so wrapStream needs the same rule. Count only the parts whose type is exactly 'tool-call', and pass on the text and the finish. Declare the count inside wrapStream and outside transform, so that it starts afresh for each reply. p5/README.md shows a wrapStream.",
  },
];

const plan: CheckPlan<Module> = {
  cases: [
    ...RULES.map(rule),
    ...UNSEEN.map(({ request, second }) =>
      liveCase<Module>({
        name: request,
        todo: 1,
        question: request,
        modelCalls: 3,
        weight: second === 'bookFlight' ? 'essential' : 'counted',
        approve: async () => true,
        judge: (trace) => judgeChain(trace, judge(trace)),
      }),
    ),
  ],
};

export default plan;
