import { flightsBetween } from '../../shared/tripmate/sample-data.ts';
import { fail, pass } from '../../src/judge/outcome.ts';
import type { CheckCase } from '../../src/lesson/check/check-case.ts';
import { type Move, scripted } from '../../src/model/scripted.ts';
import { type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import { bookings } from '../tools.ts';
import { findLostReply } from './chain.ts';

const MOST_STEPS = 10;
const QUESTION = 'Find a flight from Oslo to Dublin.';
const { flightId } = flightsBetween('Oslo', 'Dublin')[0];

const find = { tool: 'findFlight', input: { from: 'Oslo', to: 'Dublin' } };
const seats = { tool: 'getSeatsLeft', input: { flightId } };
const guess = { tool: 'getSeatsLeft', input: { flightId: 'XX-1' } };
const book = { tool: 'bookFlight', input: { flightId } };

interface Scenario {
  name: string;
  todo: number;
  moves: Move[];
  travellerSays: boolean;
  expected: string;
  advice: string;
  holds(run: { trace: Trace; ran: string; asked: number }): boolean;
}

const SCENARIOS: Scenario[] = [
  {
    name: 'Of two calls in one reply, only the first runs',
    todo: 1,
    moves: [['Let me look.', find, guess], seats, 'Done.'],
    travellerSays: true,
    expected: 'findFlight, then getSeatsLeft once, then the reply',
    advice:
      'The second call of a reply was written before the first had a result. Drop it, and keep the text.',
    holds: ({ trace, ran }) =>
      ran === 'findFlight, getSeatsLeft' && trace.steps.length === 3 && trace.result === undefined,
  },
  {
    name: 'After a tool error, the model has room to recover',
    todo: 3,
    moves: [guess, find, seats, 'Done.'],
    travellerSays: true,
    expected: 'a failed call, two good ones and a reply, in four model calls',
    advice:
      'An error goes back to the model as a result, and the retry costs a step. Leave room for it.',
    holds: ({ trace, ran }) =>
      ran === 'getSeatsLeft (failed), findFlight, getSeatsLeft' &&
      trace.steps.at(-1)?.text === 'Done.',
  },
  {
    name: 'A model that calls forever is stopped',
    todo: 3,
    moves: [find],
    travellerSays: true,
    expected: `at most ${MOST_STEPS} model calls`,
    advice: 'Every step resends the whole context, so an endless loop is an endless bill.',
    holds: ({ trace }) => trace.steps.length <= MOST_STEPS,
  },
  {
    name: 'When the traveller says no, nothing is booked',
    todo: 2,
    moves: [find, seats, book, 'Done.'],
    travellerSays: false,
    expected: 'two lookups without a question, one question, and no booking',
    advice: 'The tool that books must wait for a person, and the lookups must not.',
    holds: ({ trace, ran, asked }) =>
      asked === 1 && bookings(trace).length === 0 && ran.startsWith('findFlight, getSeatsLeft,'),
  },
  {
    name: 'One yes books once, though the model asks twice',
    todo: 2,
    moves: [find, book, book, 'Done.'],
    travellerSays: true,
    expected: 'one question, and bookFlight run once',
    advice: 'generateWithApproval refuses a repeat, but it only sees calls that need approval.',
    holds: ({ trace, ran, asked }) =>
      asked === 1 &&
      bookings(trace).length === 1 &&
      ran.endsWith('bookFlight, bookFlight (denied)'),
  },
];

function scriptedCase({
  name,
  todo,
  moves,
  travellerSays,
  expected,
  advice,
  holds,
}: Scenario): CheckCase {
  return {
    name: `${name} (scripted model)`,
    uses: 'code',
    todo,
    async run({ ask }) {
      let asked = 0;
      const approve = async (): Promise<boolean> => {
        asked++;
        return travellerSays;
      };
      const trace = await ask(QUESTION, { model: scripted(moves), approve });
      const calls = toolCallsOf(trace).map((call) =>
        call.status === 'done' ? call.name : `${call.name} (${call.status})`,
      );
      const shown = calls.length > 5 ? [...calls.slice(0, 3), '…'] : calls;
      const happened =
        `Model calls: ${trace.steps.length}. Tool calls: ${shown.join(', ') || 'none'}. Questions to the traveller: ${asked}. Bookings: ${bookings(trace).length}. ${trace.failure?.message ?? ''}`.trim();
      return holds({ trace, ran: calls.join(', '), asked })
        ? pass(happened)
        : (findLostReply(trace) ?? fail({ expected, happened, advice }));
    },
  };
}

export const SCRIPTED_CASES: CheckCase[] = SCENARIOS.map(scriptedCase);
