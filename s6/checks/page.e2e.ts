import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { courseRoot, currentRun, scripted } from '../../src/course/kit.ts';
import { launchBrowser } from '../../src/testing/kit.ts';
import { serve } from '../kit/server.ts';
import { bookings } from '../kit/travel.ts';
import { loadApp } from './app.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

const book = { tool: 'bookRoom', input: { hotelId: 'H-11' } };

async function open(script, variant = 'finish') {
  const { route } = await loadApp(join(courseRoot, 's6', variant));
  const run = scripted(script);
  const listen = (port) => serve((request) => currentRun.run(run, () => route(request)), port);
  let server = await listen(0);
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
  async function whileDown(act) {
    server.close();
    await act();
    await shows('alert').toMatch(/server cannot be reached/);
    server = await listen(Number(new URL(server.url).port));
  }
  const before = bookings.size;
  return { page, button, say, shows, whileDown, booked: () => bookings.size - before };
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
  await button('Approve').last().dblclick();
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

const hasFocus = (page) =>
  expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Message');
const quietly = () => vi.spyOn(console, 'error').mockImplementation(() => {});

test.each(['Resume', 'Send'])('an approval lost in a restart books once, after %s', async (way) => {
  const { button, say, shows, whileDown, booked } = await open([book, 'Booked.', 'Welcome.']);
  await say('Book H-11.');
  await shows('status').toMatch(/Approve or refuse/);
  await whileDown(() => button('Approve').click());
  if (way === 'Resume')
    await button('Resume')
      .click()
      .then(() => shows('log').toMatch(/Booked/));
  await say('Thanks');
  await shows('log').toMatch(/Booked\..*Thanks.*Welcome\./);
  expect(booked()).toBe(1);
});

test('of two bookings, each is asked in words, and a double click decides one', async () => {
  const both = [book, { tool: 'bookRoom', input: { hotelId: 'H-22' } }];
  let results = [];
  const { page, button, say, shows, booked } = await open(({ index, messages }) => {
    results = messages.filter(({ role }) => role === 'tool-result').map(({ text }) => text);
    return index === 0 ? both : 'Done.';
  });
  await hasFocus(page);
  await say('Book H-11 and H-22.');
  await shows('log').toMatch(/Casa Azul in Lisbon, for €95.*The Wren in London, for €180/);
  await button('Approve').first().dblclick({ delay: 50 });
  await button('Refuse').last().click();
  await shows('log').toMatch(/You approved, and it is done.*You refused.*Done\./);
  await hasFocus(page);
  expect(booked()).toBe(1);
  // The model reads the results in the order of its calls.
  expect(results).toEqual([expect.stringMatching(/chargedEur/), expect.stringMatching(/H-22/)]);
});

test('a model that fails after Approve does not invite a second booking', async () => {
  quietly();
  const { button, say, shows, booked } = await open(({ index }) => {
    if (index === 1) throw new Error('Down on purpose');
    return index === 0 ? book : 'Booked.';
  });
  await say('Book H-11.');
  await button('Approve').click();
  await shows('alert').toMatch(/is done, so do not ask for it again/);
  await button('Resume').click();
  await shows('log').toMatch(/Booked\./);
  expect(booked()).toBe(1);
});

test('an approval that the server rejects does not end the chat', async () => {
  quietly();
  const { page, button, say, shows, booked } = await open([book, 'Still here.']);
  await page.route('**/api/chat', (post) =>
    post.continue({
      postData: post
        .request()
        .postData()
        .replace(/"signature":"/, '$&x'),
    }),
  );
  await say('Book H-11.');
  await button('Approve').click();
  await shows('alert').toMatch(/not valid/);
  await say('Hello?');
  await shows('log').toMatch(/not confirmed.*Still here/);
  expect(booked()).toBe(0);
});

test('Stop frees a chat whose model hangs', async () => {
  const hung = vi.fn(() => new Promise(() => {}));
  const { button, say, shows } = await open(({ index }) => (index === 0 ? hung() : 'I am back.'));
  await say('Hello');
  await expect.poll(() => hung.mock.calls.length).toBe(1);
  await button('Stop').click();
  await say('Hello again');
  await shows('log').toMatch(/I am back/);
});

test('a bad argument and a reply with no words are told plainly', async () => {
  const { page, say, shows } = await open([{ tool: 'findHotel', input: { town: 1 } }, '']);
  await say('A hotel?');
  await shows('log').toMatch(/did not work.*wrote no reply/);
  expect(await page.getByRole('log').textContent()).not.toMatch(/AI_|Error/);
});

test('a reader who scrolls up is left there, and the input stays in view', async () => {
  quietly();
  let fail = () => {};
  const failing = new Promise((resolve) => {
    fail = resolve;
  });
  const { page, say, shows } = await open(async ({ index }) => {
    if (index === 0) return 'A line.\n'.repeat(200);
    if (index === 1)
      return failing.then(() => ['More.', { tool: 'findHotel', input: { city: 'Rome' } }]);
    throw new Error('Down on purpose');
  });
  const scrolled = () => page.getByRole('log').evaluate((log) => log.scrollTop);
  await say('Talk');
  await expect.poll(scrolled).toBeGreaterThan(1000);
  await say('Go on');
  await shows('status').toMatch(/Writing/);
  await page.getByRole('log').hover();
  await page.mouse.wheel(0, -100_000);
  await expect.poll(scrolled).toBe(0);
  fail();
  await shows('alert').toMatch(/cannot reach/);
  expect(await scrolled()).toBe(0);
  const { y, height } = await page.getByLabel('Message').boundingBox();
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
});
