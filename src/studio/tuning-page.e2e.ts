import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readCases } from '../cases/read-cases.ts';
import { neutralName } from '../model/hide-names.ts';
import { chatReply } from '../testing/fake-ollama.ts';
import { sendJson } from '../testing/serve.ts';
import { fakeModel } from './testing/fake-model.ts';
import { openShop, shopFolder } from './testing/open-shop.ts';
import { REFUNDS, SHOP_TOOLS } from './testing/shop.ts';
import { sees, useBrowser } from './testing/visit.ts';

const browser = useBrowser();

/** A model that answers each request only when the test says so. */
async function slowModel() {
  const waiting = [];
  const fake = await fakeModel((_body, response) => void waiting.push(response));
  const next = () => vi.waitUntil(() => waiting.shift(), { timeout: 20_000 });
  const answer = async (move, fields) => sendJson(await next(), 200, chatReply(move, fields));
  return { ...fake, next, answer };
}

test('typing decides again, lights the words, and says what it fixed and broke', async () => {
  const { page, payBack, card, score, row } = await openShop(browser());
  await sees(score, '2 of 3 pass');
  await sees(card.locator('.findings'), 'no description');
  expect(await page.locator('.grid td.lost:not(.zero)').allTextContents()).toEqual(['1']);

  await payBack.pressSequentially(REFUNDS);
  await sees(score, '3 of 3 pass');
  await sees(row(2), 'fixed');
  await sees(row(2).locator('.cell.router'), 'decided orderId: "A-2210"');
  expect(await row(2).locator('mark').allTextContents()).toEqual(['Refund', 'A-2210']);
  expect(await card.locator('.lit-field mark').allTextContents()).toEqual(['Refunds']);
  expect(await page.locator('.grid td.lost:not(.zero)').count()).toBe(0);

  await payBack.blur();
  await payBack.fill('Gives money back.');
  await sees(score, 'broke 1');
});

test('a draft survives a reload, and leaves the source alone', async () => {
  const { page, tools, payBack, score, button } = await openShop(browser());
  await payBack.fill(REFUNDS);
  await page.reload();
  await sees(score, '3 of 3 pass');
  expect(JSON.parse(readFileSync(tools, 'utf8'))).toEqual(SHOP_TOOLS);

  await button('Revert').click();
  await sees(score, '2 of 3 pass');
});

test('a save shows by itself, keeps a draft, and a broken one says so', async () => {
  const { page, tools, payBack, card, score, studio } = await openShop(browser());
  const save = (description) => {
    writeFileSync(
      `${tools}.new`,
      JSON.stringify([SHOP_TOOLS[0], { ...SHOP_TOOLS[1], description }]),
    );
    renameSync(`${tools}.new`, tools);
  };
  await sees(score, '2 of 3 pass');
  save(REFUNDS);
  await sees(score, 'The saved file fixed 1');

  await payBack.fill('Mine.');
  save('Theirs.');
  await sees(card, 'It now says: Theirs.');
  expect(await payBack.inputValue()).toBe('Mine.');

  writeFileSync(tools, '[{');
  await sees(page.getByRole('alert'), 'tools.json');
  studio.close();
  await sees(page.getByRole('alert'), 'The Studio is not running.');
});

test('by keyboard alone, a request is added, given a tool, removed and brought back', async () => {
  const { page, score, row } = await openShop(browser(), { cases: undefined });
  const tabTo = async (name) => {
    const isThere = () => name.evaluate((element) => element === document.activeElement);
    for (let presses = 0; !(await isThere()); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo(page.getByRole('button', { name: 'Add a request' }));
  await page.keyboard.press('Enter');
  await page.keyboard.type('Track parcel A-77');
  await sees(row(1).locator('.cell.router'), 'decided');
  expect(await score.textContent()).not.toContain('pass');
  await tabTo(page.getByLabel('Should go to'));
  await page.keyboard.press('ArrowDown');
  await sees(score, '0 of 1 pass');
  await page.keyboard.press('ArrowDown');
  await sees(score, '1 of 1 pass');

  await tabTo(page.getByRole('button', { name: 'Remove', exact: true }));
  await page.keyboard.press('Enter');
  await page.getByText('No requests yet').waitFor();
  await tabTo(page.getByRole('button', { name: 'Undo' }));
  await page.keyboard.press('Enter');
  await sees(row(1), 'Track parcel A-77');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(1024);
});

test('markup stays text, and a formula is saved as text that the lab reads back', async () => {
  const { page, payBack, row, download, write } = await openShop(browser());
  const markup = '<img src=x> <script>refund</script>';
  const formula = '=SUM(1,2) "<b>refund</b>"';
  await payBack.fill(markup);
  await page.getByLabel('Request 3', { exact: true }).fill(formula);
  await sees(row(3).locator('mark.word').first(), 'refund');
  expect(await page.locator('main :is(img, script), .lit-field b').count()).toBe(0);

  const file = write('saved.csv', await download());
  expect(readFileSync(file, 'utf8')).toContain(`\n"'=SUM`);
  expect(readCases(file, SHOP_TOOLS)).toEqual([
    { request: 'Track parcel A-1042', tool: 'lookUp', args: { orderId: 'A-1042' } },
    { request: 'Refund A-2210', tool: 'payBack' },
    { request: formula, tool: null },
  ]);
});

test("the model's results arrive one by one, can be cancelled, and grow old", async () => {
  const { model, next, answer } = await slowModel();
  const { page, payBack, row, button } = await openShop(browser(), { model });
  const token = (text, chance = 1) => ({ token: text, logprob: Math.log(chance) });
  const logprobs = [token('<tool_call>', 0.8), token('{"name": "'), token('lookUp')];

  await button('Run all').click();
  await answer({ tool: 'lookUp', input: { orderId: 'A-1042' } }, { logprobs });
  await sees(page.locator('.score.model'), '1 of 3 done');
  await row(1).getByRole('img', { name: 'Odds: lookUp 80%, no tool 20%' }).waitFor();
  await sees(row(3), 'Queued');
  await answer('I cannot.');

  const unanswered = await next();
  await button('Cancel').click();
  await expect.poll(() => unanswered.destroyed).toBe(true);
  await sees(page.locator('.score.model'), '1 of 2 pass');
  await sees(page.locator('.score.model'), '1 not run');
  await sees(row(3), 'Not run');

  await payBack.fill(REFUNDS);
  await sees(row(2), 'older wording');
  await page.getByLabel('Request 2', { exact: true }).press('Enter');
  await answer({ tool: 'payBack', input: { orderId: 'A-2210' } });
  await sees(row(2).locator('.cell.model'), 'fixed');
  await sees(page.locator('.score.model'), '1 older than the wording');
});

test('hidden names never reach the model, and its failure is explained', async () => {
  const { ollama, model, next } = await slowModel();
  const { page, button } = await openShop(browser(), { model });
  await page.getByRole('switch', { name: 'Hide the names' }).first().check();
  await button('Run all').click();
  sendJson(await next(), 500, { error: 'out of order' });
  await sees(page.getByRole('alert'), 'out of order');
  expect(ollama.chats()[0].tools.map((tool) => tool.function.name)).toEqual(
    [0, 1].map(neutralName),
  );
});

test("the model's results come back after a reload, with no call", async () => {
  const { ollama, model, answer } = await slowModel();
  const { page, request, row } = await openShop(browser(), { model });
  await page.getByRole('button', { name: 'Run all' }).waitFor();
  await request(2).press('Enter');
  await answer({ tool: 'payBack', input: { orderId: 'A-2210' } });
  await sees(page.locator('.score.model'), '1 of 1 pass');
  await page.reload();
  await sees(row(2).locator('.cell.model'), 'payBack');
  await sees(page.locator('.score.model'), '2 not run');
  expect(ollama.chats()).toHaveLength(1);
});

test('a new label judges the answer that is there, under this wording or an older one', async () => {
  const { ollama, model } = await fakeModel(() => 'I cannot.');
  const { page, payBack, request, row, button } = await openShop(browser(), { model });
  const cell = row(2).locator('.cell.model');
  await button('Run all').click();
  await sees(page.locator('.score.model'), '1 of 3 pass');
  await request(2).focus();
  await sees(row(2).locator('.replies'), 'I cannot.');
  await page.getByLabel('Should go to').selectOption('none');
  await sees(page.locator('.score.model'), '2 of 3 pass');

  await payBack.fill(REFUNDS);
  await sees(cell, 'older wording');
  await page.getByLabel('Should go to').selectOption('lookUp');
  await cell.locator('.mark.fail').waitFor();
  await sees(cell, 'older wording');
  expect(ollama.chats()).toHaveLength(3);
});

test('a wording that was run has its answers again, even after a reload', async () => {
  const { ollama, model } = await fakeModel(({ tools }) =>
    tools[1].function.description ? { tool: 'payBack', input: { orderId: 'A-2210' } } : 'No.',
  );
  const { page, payBack, row, button } = await openShop(browser(), { model });
  const cell = row(2).locator('.cell.model');
  await button('Run all').click();
  await sees(page.locator('.score.model'), '1 of 3 pass');
  await payBack.fill(REFUNDS);
  await button('Run all').click();
  await sees(row(3).locator('.cell.model'), 'broke');

  await page.reload();
  await sees(cell, 'payBack');
  await payBack.fill('');
  await sees(cell, 'no tool');
  await expect.poll(() => page.locator('.cell.stale').count()).toBe(0);
  expect(ollama.chats()).toHaveLength(6);
});

test('Copy as code has its words at 1280 pixels, and moves no description', async () => {
  const { page, payBack, button } = await openShop(browser());
  await page.setViewportSize({ width: 1280, height: 800 });
  const header = page.locator('.descriptions > header');
  const { height } = await header.boundingBox();
  await payBack.fill(REFUNDS);
  expect((await button('Copy as code').boundingBox()).width).toBeGreaterThan(80);
  expect((await header.boundingBox()).height).toBe(height);
});

test('every kind of case is shown, and every call of a reply', async () => {
  const { ollama, model, answer } = await slowModel();
  const shop = shopFolder();
  const history = [
    { role: 'user', content: 'Where is A-7?' },
    { role: 'assistant', content: 'Lost.' },
  ];
  const cases = [
    { history, request: 'Then refund it', tool: 'payBack' },
    { request: 'Track and refund A-1', calls: [{ tool: 'lookUp' }, { tool: 'payBack' }] },
    { request: 'Track parcel A-2', tool: ['lookUp', 'none'] },
    { request: 'Track my parcel', tool: 'lookUp', ask: true },
  ];
  const options = { model, cases: shop.write('cases.json', JSON.stringify(cases)) };
  const { row, score, request, button } = await openShop(browser(), options, shop);
  await sees(row(1), 'after 2 earlier turns, expects payBack');
  await sees(row(2), 'expects lookUp and payBack');
  await sees(row(3), 'expects lookUp or no tool');
  await sees(row(4), 'expects a question before lookUp');
  await sees(score, '2 of 2 pass');
  await sees(score, '2 left for a model');

  const [look, pay] = ['lookUp', 'payBack'].map((tool) => ({ tool, input: { orderId: 'A-2' } }));
  await button('Run all').click();
  for (const reply of [pay, [look, pay], [look, pay], 'Which one?']) await answer(reply);
  await sees(row(2).locator('.cell.model .pick'), '1lookUp2payBack');
  await sees(row(3).locator('.cell.model'), 'extra call');
  await request(3).focus();
  await sees(row(3).locator('.why.model'), 'payBack orderId: "A-2"');
  expect(JSON.stringify(ollama.chats()[0].messages)).toContain('Where is A-7?');
});

test.each([25_000, 2_500_000])('a request of %i characters spoils no other row', async (size) => {
  const { page, request, row } = await openShop(browser());
  await request(3).fill('x'.repeat(size));
  await sees(row(3).locator('.cell.router'), 'characters');
  await request(1).fill('Track parcel A-1042 for me');
  await sees(row(1).locator('.cell.router'), 'decided');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('an error clears when the Studio comes back', async () => {
  const { page, studio, start, payBack, score } = await openShop(browser());
  await sees(score, '2 of 3 pass');
  studio.close();
  await payBack.fill(REFUNDS);
  await sees(page.locator('.pinned'), 'The Studio is not running.');
  await start({ port: studio.port });
  await sees(score, '3 of 3 pass');
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

test('at 760 pixels nothing spills, and a result stays in view while a description is typed', async () => {
  const { model } = await slowModel();
  const { page, payBack, row, score } = await openShop(browser(), { model });
  await page.setViewportSize({ width: 760, height: 900 });
  await payBack.fill(REFUNDS);
  await sees(row(2), 'fixed');
  for (const part of [payBack, score, row(2), page.getByRole('button', { name: 'Run all' })]) {
    const { x, y, width, height } = await part.boundingBox();
    expect([x + width <= 760, y >= 0, y + height <= 900]).toEqual([true, true, true]);
  }
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(760);
});
