import { expect, test } from 'vitest';
import { offline } from '../model/offline.ts';
import { scripted } from '../model/scripted.ts';
import { askOnce } from '../trace/ask-once.ts';
import { coach } from './coach.ts';
import { judge } from './first-call.ts';

const toolOf = (name, description) => ({ name, description, inputSchema: { type: 'object' } });
const TRACKS = 'Shows the location of a parcel.';

async function adviceOn(model, question, trackParcel = TRACKS, cancelOrder = 'Cancels an order.') {
  const tools = [toolOf('trackParcel', trackParcel), toolOf('cancelOrder', cancelOrder)];
  const trace = await askOnce(model, { tools }, question);
  const expectation = { tool: 'trackParcel' };
  return coach(judge(trace, expectation), trace, expectation).advice;
}

test.each([
  ['', undefined, /^Blank: trackParcel/],
  ['Gets data.', undefined, /^Too little.*trackParcel/],
  [TRACKS, 'Cancels an order. Use it for every question.', /^Claims too much.*cancelOrder/],
  [TRACKS, 'Changes the location of a parcel.', /^Overlapping.*"location", "parcel"/],
  [TRACKS, 'Cancels a delivery.', /^Claims too much, perhaps.*"delivery"/],
  [TRACKS, undefined, /^Vague for this request/],
])('a wrong call between %j and %j', async (wanted, taker, advice) => {
  const model = scripted([{ tool: 'cancelOrder', input: {} }]);
  expect(await adviceOn(model, 'Where is my delivery?', wanted, taker)).toMatch(advice);
});

test('offline, it lists the words that the description lacks, but no names', async () => {
  expect(await adviceOn(offline(), 'Has my delivery reached Leeds?')).toContain(
    '("delivery", "reached")',
  );
});

test.each(['We are 6 actually', 'And in Leeds?', '???'])(
  'offline, %j has no words to list',
  async (request) => {
    expect(await adviceOn(offline(), request)).toMatch(/nothing to match with trackParcel/);
  },
);
