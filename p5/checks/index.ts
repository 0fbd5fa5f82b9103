import type { Agent, LanguageModelMiddleware } from 'ai';
import fc from 'fast-check';
import { flightsBetween } from '../../shared/tripmate/sample-data.ts';
import {
  type AgentModule,
  type Answerer,
  type Check,
  ensure,
  ensureQuestionSent,
  forAll,
  type Move,
  perRun,
  replyText,
  type Submission,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { bookings } from '../tools.ts';
import { chain, ensureReplyKept } from './inspect.ts';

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

async function follows(
  { play, module }: Submission<Module>,
  rule: Rule,
  script = rule.script,
): Promise<void> {
  const { travellerSays, expected, advice, holds, code, middleware } = rule;
  const approve = async (question: string): Promise<boolean> =>
    questions().push(question) > 0 && travellerSays !== 'no';
  const trace = await play('Find a flight from Oslo to Dublin.', script, {
    approve,
    code: code?.(module),
    middleware,
  });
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
}

/** The same two replies, with any words before each call and any calls after it. */
function withAnyExtras(submission: Submission<Module>, rule: Rule): Promise<void> {
  const extras = fc.record({
    before: fc.array(fc.constant('Let me look.'), { maxLength: 1 }),
    after: fc.array(fc.constantFrom(guess, find, seats, book), { maxLength: 4 }),
  });
  return forAll(fc.tuple(extras, extras), ([first, second]) =>
    follows(submission, rule, [
      [...first.before, find, ...first.after],
      [...second.before, seats, ...second.after],
      'Done.',
    ]),
  );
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

export default {
  code: RULES.map((rule) => ({
    name: rule.name,
    todo: rule.todo,
    async run(submission) {
      await follows(submission, rule);
      if (rule.todo === 1) await withAnyExtras(submission, rule);
    },
  })),
  cases: [
    {
      request: 'Find a flight from Paris to Rome, then book that flight.',
      steps: chain('Paris', 'Rome', 'bookFlight'),
      todo: 1,
      weight: 'essential',
    },
    {
      request:
        'Look up the flight from Berlin to Madrid and then tell me how many seats it has left.',
      steps: chain('Berlin', 'Madrid', 'getSeatsLeft'),
      todo: 1,
    },
  ],
} satisfies Check<Module>;
