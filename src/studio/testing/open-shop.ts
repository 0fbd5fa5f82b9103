import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import type { RunningServer } from '../server/server.ts';
import { type StudioOptions, startStudio } from '../server/studio.ts';
import { SHOP_CASES, SHOP_TOOLS } from './shop.ts';
import { visit } from './visit.ts';

export interface ShopFolder {
  folder: string;
  tools: string;
  cases: string;
  /** Returns the file's path. */
  write(name: string, text: string): string;
  /** An offline Studio on the shop's files. It is closed when the test ends. */
  start(options?: Partial<StudioOptions>): Promise<RunningServer>;
}

export function shopFolder(): ShopFolder {
  const folder = mkdtempSync(join(tmpdir(), 'studio '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const tools = write('tools.json', JSON.stringify(SHOP_TOOLS));
  const cases = write('cases.csv', SHOP_CASES);
  async function start(options?: Partial<StudioOptions>): Promise<RunningServer> {
    const model = { provider: 'offline' } as const;
    const usual = { tools, cases, model, port: 0, stateFolder: folder };
    const studio = await startStudio({ ...usual, ...options });
    onTestFinished(() => studio.close());
    return studio;
  }
  return { folder, tools, cases, write, start };
}

export interface ShopPage {
  page: Page;
  studio: RunningServer;
  payBack: Locator;
  card: Locator;
  score: Locator;
  row(number: number): Locator;
  request(number: number): Locator;
  button(name: string, within?: Locator): Locator;
  /** Presses the button, and returns the text of the file that the browser got. */
  download(name?: string): Promise<string>;
  clipboard(): Promise<string>;
}

export async function openShop(
  browser: Browser,
  options?: Partial<StudioOptions>,
  shop: ShopFolder = shopFolder(),
): Promise<ShopFolder & ShopPage> {
  const studio = await shop.start(options);
  const page = await visit(browser, studio.url);
  const button = (name: string, within: Page | Locator = page): Locator =>
    within.getByRole('button', { name, exact: true });
  return {
    ...shop,
    page,
    studio,
    payBack: page.getByLabel('Description of payBack'),
    card: page.locator('.card').nth(1),
    score: page.locator('.score.router'),
    row: (number) => page.locator('li.row').nth(number - 1),
    request: (number) => page.getByLabel(`Request ${number}`, { exact: true }),
    button,
    async download(name = 'Save as CSV') {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await file.path(), 'utf8');
    },
    async clipboard() {
      await button('Copied').waitFor();
      return page.evaluate('navigator.clipboard.readText()');
    },
  };
}
