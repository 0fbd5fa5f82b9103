import { afterAll, beforeAll, onTestFinished, test } from 'vitest';
import { loadLesson } from '../course/course.ts';
import { type CourseCopy, copyCourse } from '../testing/course-copy.ts';
import { FAKE_TAG, fakeOllama } from '../testing/fake-ollama.ts';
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
