import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { courseRoot } from '../../src/base/paths.ts';
import { currentRun } from '../../src/model/run-context.ts';
import { scripted } from '../../src/model/scripted.ts';
import { launchBrowser } from '../../src/studio/testing/browser.ts';
import { serve } from '../kit/server.ts';
import { bookings } from '../kit/travel.ts';
import { loadApp } from './app.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

const book = { tool: 'bookRoom', input: { hotelId: 'H-11' } };

async function open(script, variant = 'finish') {
  const { route } = await loadApp(join(courseRoot, 's6', variant));
  const run = scripted(script);
  const server = await serve((request) => currentRun.run(run, () => route(request)), 0);
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => request.url().startsWith(server.url) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    server.close();
    expect(faults).toEqual([]);
  });
  await page.goto(server.url);
  const button = (name) => page.getByRole('button', { name });
  async function say(text) {
    await page.getByLabel('Message').fill(text);
    await button('Send').click();
  }
  const shows = (role) => expect.poll(() => page.getByRole(role).textContent());
  return { page, button, say, shows };
}

test('a conversation, in which one booking is refused and another is approved', async () => {
  const asked = [];
  const moves = [
    { tool: 'findHotel', input: { city: 'Lisbon' } },
    '<b>Casa Azul</b>',
    book,
    'As you wish.',
    book,
    'Booked.',
  ];
  const { page, button, say, shows } = await open(({ index, messages }) => {
    asked.push(messages.filter(({ role }) => role === 'user').length);
    return moves[index];
  });
  const before = bookings.size;

  await say('Where can I stay in Lisbon?');
  await shows('log').toMatch(/findHotel.*H-11.*<b>Casa Azul<\/b>/);

  await say('Book it.');
  await shows('status').toMatch(/Approve or refuse/);
  await page.getByLabel('Message').fill('Wait');
  expect(await button('Send').isDisabled()).toBe(true);
  await button('Refuse').click();
  await shows('log').toMatch(/refused.*As you wish/);
  expect(bookings.size).toBe(before);

  await say('Book it after all.');
  await button('Approve').dblclick();
  await shows('log').toMatch(/chargedEur.*Booked\./);
  expect(bookings.size).toBe(before + 1);
  expect(asked).toEqual([1, 1, 2, 2, 3, 3]);
});

test("a model's failure is shown, and the next message clears it", async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { page, say, shows } = await open(({ index }) => {
    if (index === 0) throw new Error('Down on purpose');
    return 'I am back.';
  });
  await say('Hello');
  await shows('alert').toMatch(/cannot reach its model/);
  await say('Hello again');
  await shows('log').toMatch(/I am back/);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('the starter says that it has no chat yet', async () => {
  const { say, shows } = await open([], 'pristine');
  await say('Hello');
  await shows('alert').toBe('There is no chat here yet.');
});
