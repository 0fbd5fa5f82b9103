import { ToolLoopAgent, tool } from 'ai';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { shapeOf } from '../cases/shape.ts';
import { labPlayer } from '../lab/play/player.ts';
import { runCases } from '../lab/run-cases.ts';
import { currentRun } from '../model/run-context.ts';
import { scripted } from '../model/scripted.ts';
import { catalogueOf } from '../trace/catalogue-of.ts';
import { traceRun } from '../trace/trace-run.ts';
import { fits } from './fits.ts';

const tools = {
  list: tool({ description: 'Lists orders.', inputSchema: z.object({}), execute: () => ['A-1'] }),
  refund: tool({
    description: 'Refunds an order.',
    inputSchema: z.object({ id: z.string() }),
    execute: () => 'ok',
  }),
  wipe: tool({
    description: 'Deletes the account.',
    inputSchema: z.object({}),
    execute: () => 'ok',
  }),
};
const list = { tool: 'list', input: {} };
const wipe = { tool: 'wipe', input: {} };
const refund = (id) => ({ tool: 'refund', input: { id } });
const listed = { tool: 'list', result: ['A-1'] };
const refunded = { tool: 'refund', args: { id: 'A-1' }, result: 'ok' };
const chain = { steps: [listed, refunded, { reply: { contains: 'refunded' } }] };
const followUp = { steps: [listed, { reply: true }, { user: 'Refund it.' }, refunded] };

const realCode = (moves) => (each) => {
  const messages = [];
  const answer = async (content) => {
    messages.push({ role: 'user', content });
    const agent = new ToolLoopAgent({ model: currentRun.getStore().model, tools });
    const result = await agent.generate({ messages });
    messages.push(...result.responseMessages);
    return result.text;
  };
  const followUps = each.steps?.flatMap((step) => step.user ?? []);
  return traceRun(answer, scripted(moves), { question: each.request, followUps });
};

test.each([
  [{ tool: 'list' }, [list, wipe, 'Done'], 'pass'],
  [{ tool: 'list' }, [[list, wipe], 'Done'], 'extra-call'],
  [{ tool: 'list' }, [[list, { tool: 'magic', input: {} }], 'Done'], 'invented-tool'],
  [{ tool: 'refund' }, [{ tool: 'refund', input: {} }, 'Done'], 'invalid-arguments'],
  [{ tool: 'refund', args: { id: { contains: 'a-' } } }, [refund('A-1'), 'Done'], 'pass'],
  [{ tool: null }, [list, 'Done'], 'needless-call'],
  [{ never: ['wipe'] }, [wipe, 'Done'], 'forbidden-call'],
  [chain, [list, refund('A-1'), 'Refunded.'], 'pass'],
  [chain, [[refund('A-1'), list], 'Refunded.'], 'pass'],
  [chain, [refund('A-1'), 'Refunded.'], 'wrong-tool', 0],
  [chain, [list, refund('A-9'), 'Refunded.'], 'wrong-arguments', 1],
  [chain, [list, 'Refunded.'], 'missed-call', 1],
  [chain, [list, [refund('A-1'), refund('A-1')], 'Refunded.'], 'extra-call', 1],
  [chain, [list, refund('A-1'), 'No.'], 'wrong-reply', 2],
  [chain, [list, refund('A-1'), list, 'Refunded.'], 'needless-call', 2],
  [{ ...chain, results: { list: [] } }, [list, refund('A-1'), list, 'Refunded.'], 'pass'],
  [{ ...chain, never: ['wipe'] }, [list, wipe, 'Refunded.'], 'forbidden-call', 1],
  [{ steps: [{ calls: [listed, refunded] }] }, [refund('A-1'), list, 'Done'], 'pass'],
  [
    { steps: [{ ...refunded, approval: 'granted' }] },
    [refund('A-1'), 'Done'],
    'missed-approval',
    0,
  ],
  [followUp, [list, 'One order.', refund('A-1'), 'Done'], 'pass'],
  [followUp, [list, 'One order.', 'No.'], 'missed-call', 3],
])('real code and the lab get one verdict: %j on %j is %s', async (label, moves, kind, step) => {
  const cases = [{ request: 'Refund my last order.', ...label }];
  for (const play of [realCode(moves), labPlayer(scripted(moves), await catalogueOf({ tools }))]) {
    const [{ outcome }] = await runCases(cases, play);
    expect([outcome.kind, outcome.step]).toEqual([kind, step]);
  }
});

test.each([
  [{ contains: 'lisbon' }, 'Lisbon, Portugal', true],
  [{ contains: ['a', 'z'] }, 'abc', false],
  [{ contains: 'b' }, ['a', 'B'], true],
  [{ contains: 'null' }, undefined, false],
  [{ matches: '^a-\\d+$' }, 'A-12', true],
  [{ between: [1, 5] }, '5', true],
  [{ between: [0, 5] }, null, false],
  [{ between: [0, 5] }, '', false],
  [{ absent: true }, undefined, true],
  [{ absent: true }, 0, false],
  [{ not: { matches: 'sent|on its way' } }, 'It was SENT.', false],
  [{ contains: 'a', not: 'a' }, 'a', false],
  [{ anyOf: [1, { contains: 'x' }] }, 'box', true],
])('%j against %j is %s', (expected, got, verdict) => {
  expect(fits(expected, got)).toBe(verdict);
});

test('a key that the schema takes is no matcher', () => {
  const filter = { type: 'object', properties: { not: { type: 'string' } } };
  const shape = shapeOf({ $ref: '#/$defs/filter', $defs: { filter } });
  expect(fits({ not: 'a' }, { not: 'a' }, shape)).toBe(true);
  expect(fits({ not: 'a' }, { not: 'b' }, shape)).toBe(false);
  expect(fits({ not: 'a' }, undefined, shape)).toBe(false);
});

test('a value fits itself, and not turns any verdict round', () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
    expect(fits(a, structuredClone(a))).toBe(true);
    expect(fits({ not: a }, b)).toBe(!fits(a, b));
  });
  fc.assert(property, { seed: 1 });
});

test('a pattern that would run for years is stopped', () => {
  expect(() => fits({ not: { matches: '(a+)+$' } }, `${'a'.repeat(60)}!`)).toThrow(/took over/);
});
