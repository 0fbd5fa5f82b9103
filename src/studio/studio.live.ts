// Both pages in a real browser, on the real model.
import { expect, onTestFinished, test } from 'vitest';
import { copyCourse } from '../testing/course-copy.ts';
import { openRun, studioIn } from './testing/open-run.ts';
import { sees, useBrowser } from './testing/visit.ts';

const browser = useBrowser();
const WEATHER = 'Returns the weather forecast for a city. Use it when someone asks what to "pack".';

test('the built-in model answers with odds, and each page shows the text that it read', async () => {
  const course = copyCourse();
  const { url, stop } = await studioIn(course, { MODEL: 'local' });
  onTestFinished(() => {
    stop();
    course.remove();
  });
  const { page, live, click } = await openRun(browser(), url, 'f6');
  const row = page.locator('li.row').first();
  const request = page.getByLabel('Request 1', { exact: true });
  const summary = 'The text that the model read';

  await click('Run');
  await live.locator('.next').waitFor({ timeout: 120_000 });
  await live.getByText(summary).first().click();
  const sent = await live.locator('pre.read').first().textContent();
  expect(sent).toMatch(/^<\|start_of_role\|>system.*What should I pack/s);
  expect(await live.locator('pre.read mark').first().textContent()).toContain('local clock time');

  await page.getByRole('link', { name: 'Test' }).click();
  await request.press('Enter');
  await row.getByText(summary).click();
  // The Run page has the text as it was sent, and the Test page writes it out again.
  expect(await row.locator('pre.read').textContent()).toBe(sent);

  await page.getByLabel('Description of getWeather').fill(WEATHER);
  await request.press('Enter');
  await row.getByRole('img', { name: /^Odds: getWeather >?[5-9]\d%/ }).waitFor();
  await row.getByText(summary).click();
  await sees(row.locator('pre.read mark').nth(1), JSON.stringify(WEATHER).slice(1, -1));
});
