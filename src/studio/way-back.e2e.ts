// From the page back to the source, a spreadsheet and the lab.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { courseRoot } from '../base/paths.ts';
import { readCases } from '../cases/read-cases.ts';
import { lab } from '../index.ts';
import { openShop, shopFolder } from './testing/open-shop.ts';
import { REFUNDS, SHOP_TOOLS } from './testing/shop.ts';
import { sees, useBrowser } from './testing/visit.ts';

const browser = useBrowser();
const run = promisify(execFile);
const AWKWARD = 'Refunds: "all" of it, # even\nthis.';

test.each([
  ['json', JSON.stringify],
  ['yaml', stringify],
])('Copy as code gives a %s file that has the new wording', async (ending, textOf) => {
  const shop = shopFolder();
  const tools = shop.write(`tools.${ending}`, textOf({ tools: SHOP_TOOLS }));
  const { page, payBack, button, clipboard } = await openShop(browser(), { tools }, shop);
  await payBack.fill(AWKWARD);
  await page.getByLabel('Instructions').fill('Be brief.');
  await button('Copy as code').click();
  const copied = await clipboard();
  expect(parse(copied)).toEqual({
    tools: [SHOP_TOOLS[0], { ...SHOP_TOOLS[1], description: AWKWARD }],
    instructions: 'Be brief.',
  });

  shop.write(`tools.${ending}`, copied);
  await expect.poll(() => page.getByText('draft', { exact: true }).count()).toBe(0);
});

test('a misspelt parameter is named as it is typed, and is not saved', async () => {
  const { page, request, row, button } = await openShop(browser());
  await request(2).focus();
  await page.getByLabel('Arguments, if any').fill('{"orderID": "A-2210"}');
  await sees(row(2), 'The nearest name is orderId');
  await button('Save as CSV').click();
  await sees(page.getByRole('alert'), 'Nothing was saved');
});

test("the command shown after a save gives the page's score", async () => {
  const { page, payBack, request, score, download } = await openShop(browser());
  await payBack.fill(REFUNDS);
  await request(3).fill('Track parcel A-9');
  await sees(score, '2 of 3 pass');
  await download();
  const command = await page.locator('.pinned code').textContent();
  const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  const bin = join(courseRoot, 'bin', 'toolschool.js');
  const args = [bin, ...words.slice(words.indexOf('lab')), '--json'];
  const { stdout } = await run(process.execPath, args).catch((failed) => failed);
  expect(JSON.parse(stdout).cases.map(({ got }) => got)).toEqual(['lookUp', 'payBack', 'lookUp']);
});

test('a saved CSV keeps every column, and comes back from LibreOffice the same', async () => {
  const shop = shopFolder();
  const history = '"[{""role"":""user"",""content"":""Hi""}]"';
  shop.write(
    'cases.csv',
    `ID,request,tool,args,history,Notes
T-1,Track parcel A-1042,lookUp,"{""orderId"":""A-1042""}",,"Seen twice, on Monday"
T-2,And the other one?,lookUp or none,,${history},
T-3,Hello,none,,,
`,
  );
  const { request, download, folder, tools, cases } = await openShop(browser(), {}, shop);
  const typed = '=SUM(1,2) refund ₹499 to "José"';
  await request(3).fill(typed);
  const saved = shop.write('saved.csv', await download());
  const [first, second, third] = readCases(cases, SHOP_TOOLS);
  const expected = [first, second, { ...third, request: typed }];
  expect(readCases(saved, SHOP_TOOLS)).toEqual(expected);
  expect(first.kept).toEqual({ ID: 'T-1', Notes: 'Seen twice, on Monday' });

  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const convert = (file, to, outdir, ...more) =>
    run('soffice', [profile, ...more, '--headless', '--convert-to', to, '--outdir', outdir, file]);
  // Commas, double quotes and UTF-8: the choices that its dialogs ask a person to make.
  await convert(saved, 'ods', folder, '--infilter=CSV:44,34,76');
  await convert(
    join(folder, 'saved.ods'),
    'csv:Text - txt - csv (StarCalc):44,34,76',
    join(folder, 'back'),
  );
  const back = join(folder, 'back', 'saved.csv');
  expect(readCases(back, SHOP_TOOLS)).toEqual(expected);
  expect((await lab({ tools, cases: back, model: 'offline' })).cases).toHaveLength(3);
}, 180_000);

test('several sources are one list, each is watched, and the command names them all', async () => {
  const shop = shopFolder();
  const tools = SHOP_TOOLS.map((tool) => shop.write(`${tool.name}.json`, JSON.stringify([tool])));
  const { page, score, download } = await openShop(browser(), { tools }, shop);
  await sees(score, '2 of 3 pass');
  shop.write('payBack.json', JSON.stringify([{ ...SHOP_TOOLS[1], description: REFUNDS }]));
  await sees(score, '3 of 3 pass');
  await download();
  await sees(page.locator('.pinned code'), tools.map((file) => `"${file}"`).join(' '));
});

test('a window that is made narrow keeps a description in view', async () => {
  const { page } = await openShop(browser());
  await page.getByRole('table').waitFor();
  await page.setViewportSize({ width: 760, height: 768 });
  await page.getByRole('table').waitFor({ state: 'hidden' });
  const field = await page.getByLabel('Description of lookUp').boundingBox();
  const grid = await page.locator('.panel.grid').boundingBox();
  expect(field.y + field.height).toBeLessThan(grid.y);
});
