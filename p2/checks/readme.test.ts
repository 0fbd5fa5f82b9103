// The README quotes the router. These tests fail when the router no longer says those things.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogueOf, courseRoot, isPass, putCases, router, textIn } from '../../src/course/kit.ts';
import { loadAgent } from '../../src/testing/kit.ts';
import { PARAPHRASES, PRACTICE } from './practice.ts';

const { createRouter, offline } = await router();

const readme = textIn(join(courseRoot, 'p2'), 'README.md');

async function toolsOf(variant) {
  const { agent } = await loadAgent(join(courseRoot, 'p2', variant));
  const { tools } = structuredClone(await catalogueOf(agent));
  const route = (request) => createRouter(tools).route(request);
  return { tools, route, named: (name) => tools.find((tool) => tool.name === name) };
}

test('each row of the walk shows the real evidence, and its one edit mends it', async () => {
  const { route, named } = await toolsOf('pristine');
  const edits = [
    ['getPayslip', { description: 'Shows what you were paid.' }],
    ['getPayslip', { description: 'Shows the salary that you were paid.' }],
    ['getTeamCalendar', { description: 'Shows who is away.' }],
    ['getBalance', { inputSchema: { ...named('getBalance').inputSchema, required: [] } }],
    ['cancelLeave', { description: 'Withdraws a leave request.' }],
  ];
  const rows = [...readme.matchAll(/^\| (.+?) +\| `(\w+: .+?)` +\|.+\| `(\w+)` +\|$/gm)];
  expect(rows).toHaveLength(edits.length);

  for (const [index, [, request, evidence, status]] of rows.entries()) {
    const [tool, edit] = edits[index];
    const before = route(request);
    expect(`${before.status}: ${before.reason}`).toBe(evidence);
    Object.assign(named(tool), edit);
    expect(route(request)).toMatchObject({ status, tool });
  }
});

test('in the comparison, the router gets the practice requests and none of the paraphrases', async () => {
  const { tools } = await toolsOf('finish');
  const groups = [
    PRACTICE.filter(({ tool }) => tool),
    PRACTICE.filter(({ tool }) => !tool),
    PARAPHRASES,
  ];
  const scores = [];
  for (const cases of groups) {
    const results = await putCases(offline(), { tools }, cases);
    scores.push(`${results.filter(isPass).length} of ${cases.length}`);
  }
  expect(scores).toEqual(['9 of 9', '3 of 3', '0 of 3']);
});

test('with the member renamed, "holiday" is asked about', async () => {
  const { route, named } = await toolsOf('finish');
  for (const name of ['getBalance', 'applyLeave']) {
    named(name).inputSchema.properties.type.enum = ['vacation', 'sick', 'casual'];
  }
  const [, request] = /^npm run p2 "(Book.+)"$/m.exec(readme);
  expect(route(request)).toMatchObject({ status: 'ask', tool: 'applyLeave', missing: ['type'] });
});

test('the example from another domain', () => {
  const properties = { size: { enum: ['small', 'large'] }, note: { type: 'string' } };
  const router = createRouter([
    {
      name: 'orderPizza',
      description: /description: '(Orders.+)'/.exec(readme)[1],
      inputSchema: { type: 'object', properties, required: ['size'] },
    },
  ]);
  expect(router.route('Order a large pizza')).toMatchObject({
    status: 'decided',
    args: { size: 'large' },
    confirm: true,
  });
});
