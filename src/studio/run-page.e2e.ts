import type { ChildProcess } from 'node:child_process';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type CourseCopy, copyCourse } from '../testing/course-copy.ts';
import { callsThenReplies, FAKE_TAG, fakeOllama } from '../testing/fake-ollama.ts';
import type { TestServer } from '../testing/serve.ts';
import { launchBrowser } from './testing/browser.ts';
import { addressOf } from './testing/studio-process.ts';
import { sees, visit } from './testing/visit.ts';

const MARKUP = '<img src=x> Take a coat.';
let browser: Browser;
let course: CourseCopy;
let ollama: TestServer;
let studio: ChildProcess;
let url: string;

// The real command, in a fresh copy of the course, for a learner who has reached f5.
beforeAll(async () => {
  const weather = { tool: 'getWeather', input: { city: 'Lisbon' } };
  ollama = await fakeOllama(callsThenReplies(weather, MARKUP));
  course = copyCourse();
  course.write('.toolschool/progress.json', '{"version":1,"current":"f5","lessons":{}}');
  studio = course.spawn(['studio', '--port', '0'], {
    MODEL: `ollama:${FAKE_TAG}`,
    OLLAMA_HOST: ollama.url,
  });
  [browser, url] = await Promise.all([launchBrowser(), addressOf(studio)]);
});

afterAll(async () => {
  studio.kill();
  await Promise.all([browser.close(), ollama.close()]);
  course.remove();
});

async function openRun(lesson) {
  const page = await visit(browser, `${url}/#run/${lesson}`);
  return {
    page,
    live: page.getByRole('region', { name: 'This run' }),
    recorded: page.getByRole('region', { name: 'Recorded run' }),
    click: (name) => page.getByRole('button', { name, exact: true }).click(),
    async callTool(name, args) {
      await page.getByRole('radio', { name }).check();
      for (const [key, value] of Object.entries(args))
        await page.getByLabel(key, { exact: true }).fill(value);
      await page.keyboard.press('Enter');
    },
    async reply(text) {
      await page.getByLabel('Your reply').fill(text);
      await page.getByRole('button', { name: 'Send the reply' }).click();
    },
  };
}

test("it opens on the learner's lesson, and one without tools is no error", async () => {
  const page = await visit(browser, url);
  await page.getByLabel('Description of refundOrder').waitFor();

  await page.getByLabel('Lesson or tools').selectOption('f1');
  await page.getByText('agent has no tools').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a live run stands beside the recorded one, and each names what answered', async () => {
  const { live, recorded, click } = await openRun('f6');
  await sees(recorded, 'a recording of granite');
  await click('Run');
  await sees(live, 'The two models differ');
  await sees(live, `${FAKE_TAG}, live on Ollama`);
  expect((await live.locator('.totals dd').allTextContents()).slice(0, 4)).toEqual([
    '2',
    '1',
    '200',
    '20',
  ]);
  await sees(live.locator('.step').first(), 'stop reason: tool-calls');
  await sees(live.locator('.origins'), 'from the question');
  await sees(live.locator('.returned'), 'highC');
  await sees(live.locator('.context').last(), 'Context: 100 tokens');
  await sees(live.locator('.reply'), MARKUP);
  expect(await live.locator('img').count()).toBe(0);
});

test('in Your move a mistyped value is asked for again, and the real tool runs', async () => {
  const { page, live, recorded, click, callTool, reply } = await openRun('f5');
  await sees(recorded.locator('.verdict'), 'Rs 4.99');
  await click('Your move');
  await callTool('refundOrder', { orderId: 'A-1042', amount: 'lots' });
  await sees(page.getByRole('alert'), '"lots" is not a JSON');
  await callTool('refundOrder', { amount: '49900' });
  await sees(live, 'Model call 2: this is all you know');
  await reply('Rs 499 is on its way.');
  await live.locator('.verdict.pass').waitFor();
  await sees(live, 'you, playing the model');
});

test('a booking waits for approval, and a refusal stops it', async () => {
  const { page, live, recorded, click, callTool, reply } = await openRun('p5');
  await page.getByRole('radio', { name: 'The solution' }).check();
  await click('Your move');
  await callTool('bookFlight', { flightId: 'TM-324' });
  expect(await recorded.locator('.step').count()).toBe(0);
  await click('Refuse');
  await reply('Not booked.');
  await sees(live.locator('.returned'), 'permission was refused');
  await sees(live.locator('.origins'), 'from nowhere');
});

test('code that does not load is named by its line, and the page recovers', async () => {
  const good = course.read('f6/start/agent.ts');
  course.write('f6/start/agent.ts', `const = ;\n${good}`);
  const page = await visit(browser, `${url}/#test/f6`);
  await sees(page.getByRole('alert'), 'f6/start/agent.ts:1');
  course.write('f6/start/agent.ts', good);
  await page.getByLabel('Description of getWeather').waitFor();
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

test("a question of the learner's own earns no tick", async () => {
  const { page, live, click, reply } = await openRun('f6');
  await page.getByPlaceholder('Ask anything').fill('Is it cold in Oslo?');
  await click('Your move');
  await page.getByRole('radio', { name: 'Reply in text' }).check();
  await reply('No idea.');
  await live.locator('.verdict').waitFor();
  expect(await live.locator('.verdict .mark').getAttribute('aria-label')).toBe('Not judged');
});
