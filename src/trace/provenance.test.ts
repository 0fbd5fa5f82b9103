import { expect, test } from 'vitest';
import { answer } from '../../p5/finish/agent.ts';
import { scripted } from '../model/scripted.ts';
import { mentions, originsOf } from './provenance.ts';
import { splitEstimator } from './token-split.ts';
import { totalOf } from './trace.ts';
import { traceRun } from './trace-run.ts';

test.each([
  ['Refund Rs 1,250 now', 1250, true],
  ['Refund Rs 499', 49, false],
  ['Flight TM-324.', 'tm-324', true],
  ['Flight TM-324.', 'TM-32', false],
  ['From Rome to Oslo', ['Oslo', 'Rome'], true],
  ['Anything', '', false],
])('"%s" mentions %j: %s', (text, value, isThere) => {
  expect(mentions(text, value)).toBe(isThere);
});

const seats = (flightId) => ({ tool: 'getSeatsLeft', input: { flightId } });
const moves = [
  seats('TM-1'),
  { tool: 'findFlight', input: { from: 'London', to: 'Lisbon' } },
  seats('TM-324'),
  'Done.',
];
const { steps } = await traceRun(answer, scripted(moves), { question: 'From London to Lisbon?' });

test('tells the question, an earlier result and nowhere apart', () => {
  const origins = steps.flatMap((step) => step.toolCalls.flatMap((call) => originsOf(call, step)));
  expect(origins.map(({ from, tool }) => tool ?? from)).toEqual([
    'nowhere',
    'question',
    'question',
    'findFlight',
  ]);
});

test.each([1, 7, 333, 1001])('an estimated split of %i tokens adds up', (total) => {
  expect(totalOf(splitEstimator()(steps[3].request, total))).toBe(total);
});
