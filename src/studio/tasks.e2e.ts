import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseRoot } from '../base/paths.ts';
import { readCases } from '../cases/read-cases.ts';
import { callsThenReplies } from '../testing/fake-ollama.ts';
import { fakeModel } from './testing/fake-model.ts';
import { openShop, shopFolder } from './testing/open-shop.ts';
import { REFUNDS, SHOP_TOOLS } from './testing/shop.ts';
import { sees, useBrowser } from './testing/visit.ts';

const browser = useBrowser();
const call = (tool, orderId) => ({ tool, input: { orderId } });
const standings = (row, list) =>
  row.locator(`${list} > *`).evaluateAll((steps) => steps.map(({ dataset }) => dataset.standing));

const TASKS = `
- request: Refund the parcel that came with A-1.
  steps:
    - { tool: lookUp, result: { orderId: A-7731 } }
    - { tool: payBack, args: { orderId: A-7731 }, result: Paid 49.99 }
    - reply: { contains: "49.99" }
`;

test('a task shows its path and its first wrong step, and a new wording mends it', async () => {
  const { model } = await fakeModel(({ messages, tools }) => {
    const id = tools[1].function.description ? 'A-7731' : 'A-5120';
    const moves = [call('lookUp', 'A-1'), call('payBack', id), '<b>49.99</b> is on its way.'];
    return moves[messages.filter(({ role }) => role === 'tool').length];
  });
  const shop = shopFolder();
  const options = { model, cases: shop.write('tasks.yaml', TASKS) };
  const { page, row, request, payBack, button } = await openShop(browser(), options, shop);
  const cell = row(1).locator('.cell.model');
  await sees(row(1), 'expects lookUp → payBack → reply');

  await button('Run all').click();
  await sees(cell, 'step 2 of 3: wrong arguments');
  await page.getByRole('region', { name: 'Who took whose requests' }).waitFor();
  await request(1).focus();
  await sees(row(1).locator('.fault'), 'A-5120');
  await sees(row(1).locator('.fault'), 'in no message or result');
  for (const list of ['.task-strip', '.task-path'])
    expect(await standings(row(1), list)).toEqual(['right', 'wrong', 'not reached']);

  await payBack.fill(REFUNDS);
  await sees(cell, 'older wording');
  await request(1).press('Enter');
  await sees(cell, 'fixed');
  await sees(row(1).locator('.replies blockquote'), '<b>49.99</b> is on its way.');
  expect(await standings(row(1), '.task-path')).toEqual(['right', 'right', 'right']);
});

test('a saved file has its tasks whole, in CSV and in YAML', async () => {
  const shop = shopFolder();
  const cases = shop.write(
    'tasks.yaml',
    `results: { lookUp: { orderId: A-7731 } }
cases:
  - request: Refund it.
    steps:
      - { tool: payBack, args: { orderId: { matches: "^A-" } }, approval: denied }
      - reply: { not: { contains: refunded } }
      - user: Try again, "please".
      - calls: [{ tool: payBack, error: Declined. }, { tool: lookUp, result: null }]
      - reply: true
  - { request: Say hello., never: [lookUp], steps: [reply: true] }
`,
  );
  const { request, download } = await openShop(browser(), { cases }, shop);
  await request(1).fill('Refund it now.');
  const [first, second] = readCases(cases, SHOP_TOOLS);
  for (const format of ['CSV', 'YAML']) {
    const saved = shop.write(`saved.${format.toLowerCase()}`, await download(`Save as ${format}`));
    expect(readCases(saved, SHOP_TOOLS)).toEqual([{ ...first, request: 'Refund it now.' }, second]);
  }
});

test("a task that is typed on a lesson's page runs in the lesson's own loop", async () => {
  const booking = { tool: 'bookFlight', input: { flightId: 'TM-324' } };
  const { model } = await fakeModel(callsThenReplies(booking));
  const options = { model, tools: 'p5:finish', cases: undefined };
  const { page, row, request, button } = await openShop(browser(), options);
  await button('Run all').waitFor();
  await request(3).focus();
  await page.getByLabel('Should go to').selectOption('calls, or a task');
  await page.getByLabel('Steps of a task').fill('[{"tool": "bookFlight"}, {"reply": true}]');
  await sees(row(3), 'step 1: bookFlight has no result');
  await page.getByLabel('Steps of a task').fill('[{"tool": "bookFlight"}]');
  await request(3).press('Enter');
  await sees(row(3).locator('.cell.model'), 'step 1 of 1: needless approval');
});

test("with --model agent, the agent's own model answers, and the saved command says so", async () => {
  const shop = shopFolder();
  const from = (path) => JSON.stringify(join(courseRoot, path));
  const tools = shop.write(
    'agent.mts',
    `import { jsonSchema, ToolLoopAgent } from ${from('node_modules/ai/dist/index.js')};
import { scripted } from ${from('src/model/scripted.ts')};
const moves = ${JSON.stringify([call('lookUp', 'A-1'), call('payBack', 'A-7731'), 'Paid 49.99.'])};
const { model } = scripted(({ messages }) => moves[messages.filter(({ role }) => role === 'tool-result').length]);
const spec = { description: 'Does it.', inputSchema: jsonSchema(${JSON.stringify(SHOP_TOOLS[0].inputSchema)}) };
export const agent = new ToolLoopAgent({ model, tools: { lookUp: spec, payBack: spec } });`,
  );
  const options = { tools, cases: shop.write('tasks.yaml', TASKS), asksAgent: true };
  const { page, row, payBack, button, download } = await openShop(browser(), options, shop);
  await sees(page.locator('.score.model'), 'your own model');
  await payBack.fill(REFUNDS);
  await button('Run all').click();
  await sees(row(1).locator('.cell.model'), 'Paid 49.99.');
  await page.reload();
  await sees(page.locator('.score.model'), '1 of 1 pass');
  await download();
  await sees(page.locator('.pinned code'), '--model agent');
  await sees(page.locator('.pinned .note'), 'Paste your drafts there first');

  await expect(shop.start({ asksAgent: true })).rejects.toThrow('these tools come with no agent');
});
