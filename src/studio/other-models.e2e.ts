import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { loadLesson } from '../course/course.ts';
import { type CourseCopy, copyCourse } from '../testing/course-copy.ts';
import { FAKE_TAG, fakeOllama } from '../testing/fake-ollama.ts';
import { sendJson, serve } from '../testing/serve.ts';
import { knowsRoutes } from '../testing/stand-in-habits.ts';
import { serveStandIn } from '../testing/stand-in-server.ts';
import { openRun, studioIn } from './testing/open-run.ts';
import { sees, useBrowser } from './testing/visit.ts';

const browser = useBrowser();
let course: CourseCopy;

beforeAll(() => {
  course = copyCourse();
  course.write('f6/start/agent.ts', course.read('f6/finish/agent.ts'));
});
afterAll(() => course.remove());

async function openWith(env) {
  const { url, stop } = await studioIn(course, env);
  onTestFinished(stop);
  return openRun(browser(), url, 'f6');
}

test("the stand-in drives both pages over Gemini's protocol", async () => {
  const { queries, practice } = await loadLesson('f6');
  const about = { getWeather: /weather/i, getFlights: /flight/i, getCurrentTime: /clock/ };
  const standIn = await serveStandIn(knowsRoutes([...queries, ...practice], about));
  onTestFinished(() => standIn.close());
  const { page, live, click } = await openWith(standIn.env);

  await click('Run');
  await sees(live.locator('.verdict.pass'), 'Lisbon, Portugal');
  await sees(live.locator('header').first(), 'gemini');
  await sees(live.locator('.context').first(), 'split estimated');

  await page.getByRole('link', { name: 'Test' }).click();
  await click('Run all');
  const total = queries.length + practice.length;
  await sees(page.locator('.score.model'), `${total} of ${total} pass`);
});

test('with Ollama down, the page says so before Run is pressed', async () => {
  const gone = await fakeOllama(() => '');
  await gone.close();
  const { live } = await openWith({ MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: gone.url });
  await sees(live.getByRole('alert'), 'Ollama');
});

test("a model's first download shows its progress on both pages, and its failure", async () => {
  const size = 2_000_000;
  const siblings = [{ rfilename: 'm.gguf', lfs: { sha256: 'unchecked', size } }];
  let download: ServerResponse;
  const hub = await serve(({ path }, response) => {
    if (path.startsWith('/api/')) return sendJson(response, 200, { sha: 'abc', siblings });
    download = response.writeHead(206, { 'content-length': size });
    download.write(Buffer.alloc(size * 0.4));
  });
  onTestFinished(hub.close);
  const { page, live } = await openWith({
    MODEL: 'local:hf:o/r',
    HF_ENDPOINT: hub.url,
    NO_PROXY: '127.0.0.1',
    TOOLSCHOOL_MODELS: join(course.root, 'models'),
  });
  await sees(live.locator('.fetching'), '40% of 2 MB');

  await page.getByRole('link', { name: 'Test' }).click();
  const footer = page.locator('.no-model');
  await sees(footer, 'Fetching the model o/r');
  download.write(Buffer.alloc(size * 0.3));
  await expect.poll(() => footer.getByRole('progressbar').evaluate(({ value }) => value)).toBe(70);
  await sees(page.locator('.score.router'), 'pass');

  download.destroy();
  await sees(footer, 'the download goes on from where it stopped');
  await footer.getByRole('button', { name: 'Look again' }).click();
  await expect.poll(() => hub.requests.at(-1).headers.range).toBe('bytes=1400000-');
});
