import { appendFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openShop, shopFolder } from './testing/open-shop.ts';
import { REFUNDS, SHOP_TOOLS } from './testing/shop.ts';
import { sees, useBrowser } from './testing/visit.ts';

const browser = useBrowser();
const holds = (field, text) => expect.poll(() => field.inputValue()).toBe(text);

test('two projects that take turns on one port, under an open tab, each keep their own', async () => {
  const { page, studio, start, payBack, request } = await openShop(browser());
  await payBack.fill(REFUNDS);
  await request(1).fill('First project');

  studio.close();
  const second = await shopFolder().start({ port: studio.port });
  await holds(request(1), 'Track parcel A-1042');
  await holds(payBack, '');
  await request(1).fill('Second project');

  second.close();
  await start({ port: studio.port });
  await holds(request(1), 'First project');
  await page.reload();
  await holds(payBack, REFUNDS);
  expect(await page.getByText('Bring them in').count()).toBe(0);
});

test('drafts made with no case file are offered once there is one, and only once', async () => {
  const shop = await openShop(browser(), { cases: undefined });
  const { page, studio, payBack, request, button } = shop;
  await payBack.fill(REFUNDS);
  await button('Add a request').click();
  await page.keyboard.type('Is it on its way?');

  studio.close();
  await shop.start({ port: studio.port });
  await page.getByText('You drafted 1 description and 1 request').waitFor();
  await button('Bring them in').click();
  await holds(payBack, REFUNDS);
  await holds(request(4), 'Is it on its way?');

  await payBack.fill('Changed since.');
  await page.reload();
  await holds(payBack, 'Changed since.');
  expect(await button('Bring them in').count()).toBe(0);
});

test('the draft of a renamed tool is shown, and can be moved to the new name', async () => {
  const { page, tools, payBack } = await openShop(browser(), { cases: undefined });
  await payBack.fill(REFUNDS);
  writeFileSync(tools, JSON.stringify([SHOP_TOOLS[0], { ...SHOP_TOOLS[1], name: 'refund' }]));
  await page.getByLabel('Move the draft of payBack to').selectOption('refund');
  await holds(page.getByLabel('Description of refund'), REFUNDS);
});

test('a change under a draft is flagged until it is settled, and a merge keeps both', async () => {
  const { page, cases, tools, payBack, card, request, button, download } = await openShop(
    browser(),
  );
  const warning = page.getByText("The source's requests changed");
  await request(1).fill('Track parcel A-1042 now');
  await payBack.fill('Mine');
  appendFileSync(cases, 'Added in an editor,none,\n');
  writeFileSync(
    tools,
    JSON.stringify([SHOP_TOOLS[0], { ...SHOP_TOOLS[1], description: 'Theirs' }]),
  );
  await sees(card, 'It now says: Theirs');
  await warning.waitFor();

  await request(1).pressSequentially('!');
  await payBack.pressSequentially('!');
  await page.reload();
  await warning.waitFor();
  await sees(card, 'It now says: Theirs');

  await button('Merge').click();
  await button('Keep mine').click();
  expect(await page.getByText('changed under this draft').count()).toBe(0);
  expect(await download()).toMatch(/A-1042 now.*Added in an editor/s);
});

test('a double click removes one row, and every edit can be undone and redone', async () => {
  const { page, payBack, card, request, button } = await openShop(browser());
  const [requests, descriptions] = ['Requests', 'Descriptions'].map((name) =>
    page.getByRole('region', { name }),
  );
  const rows = page.locator('li.row');
  await request(1).focus();
  await button('Remove').dblclick();
  expect(await rows.count()).toBe(2);
  await request(1).focus();
  await button('Remove').click();
  await button('Undo', requests).click();
  await button('Undo', requests).click();
  await holds(request(1), 'Track parcel A-1042');
  await button('Redo', requests).click();
  await holds(request(1), 'Refund A-2210');

  await payBack.fill(REFUNDS);
  await button('Revert', card).click();
  await holds(payBack, '');
  await button('Undo', descriptions).click();
  await holds(payBack, REFUNDS);
});

test("Undo takes back this tab's edit, and leaves another tab's", async () => {
  const { page, studio, payBack, request, button } = await openShop(browser());
  const other = await page.context().newPage();
  await other.goto(studio.url);
  const [requests, descriptions] = ['Requests', 'Descriptions'].map((name) =>
    page.getByRole('region', { name }),
  );
  await payBack.fill('R');
  await request(1).fill('Mine');
  await holds(other.getByLabel('Request 1', { exact: true }), 'Mine');
  await other.getByLabel('Description of lookUp').fill('Theirs.');
  await other.getByLabel('Instructions').fill('Be brief.');
  await button('Add', other).click();
  await other.keyboard.type('Added there');
  await holds(request(4), 'Added there');

  await button('Undo', descriptions).click();
  await button('Undo', requests).click();
  for (const tab of [page, other]) {
    const texts = () =>
      tab.locator('.lit-field textarea').evaluateAll((all) => all.map(({ value }) => value));
    await expect
      .poll(texts)
      .toEqual([
        ...['Theirs.', '', 'Be brief.'],
        ...['Track parcel A-1042', 'Refund A-2210', 'Tell me a joke', 'Added there'],
      ]);
  }
  await button('Redo', descriptions).click();
  await holds(other.getByLabel('Description of payBack'), 'R');
  await holds(other.getByLabel('Instructions'), 'Be brief.');
});

test('arguments outlive a change of tool, and are kept while they are not JSON', async () => {
  const { page, request, row } = await openShop(browser());
  const args = page.getByLabel('Arguments, if any');
  await request(1).focus();
  for (const tool of ['payBack', 'none', 'lookUp']) {
    await page.getByLabel('Should go to').selectOption(tool);
  }
  await holds(args, '{"orderId":"A-1042"}');

  await args.fill('{"orderId": ');
  await request(2).focus();
  await page.reload();
  await sees(row(1), 'Not scored: args must be a JSON object');
  await request(1).focus();
  await holds(args, '{"orderId": ');
});

test("version 1's drafts open whole, and gain the columns that it dropped", async () => {
  const shop = shopFolder();
  shop.write('cases.csv', 'ID,request,tool\nT-1,Refund A-2210,payBack\n');
  const { page, payBack, request, download } = await openShop(browser(), {}, shop);
  await payBack.fill('To learn the key');
  const stored = {
    version: 1,
    edits: { 'tool payBack': { was: '', text: REFUNDS } },
    requests: {
      was: '[{"request":"Refund A-2210","tool":"payBack"}]',
      rows: [
        { id: 0, request: 'Refund A-2210 please', tool: 'payBack', args: { orderId: 'A-2210' } },
        { id: 1, request: 'Undecided', tool: null, isUnsettled: true },
      ],
    },
  };
  await page.evaluate(
    (text) => localStorage.setItem(localStorage.key(0), text),
    JSON.stringify(stored),
  );
  await page.reload();
  await holds(payBack, REFUNDS);
  await holds(request(2), 'Undecided');
  expect(await download()).toBe(
    'ID,request,tool,args\nT-1,Refund A-2210 please,payBack,"{""orderId"":""A-2210""}"\n,Undecided,?,\n',
  );
});
