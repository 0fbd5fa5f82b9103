import type { Browser, Locator, Page } from 'playwright-core';
import type { CourseCopy } from '../../testing/course-copy.ts';
import { addressOf } from './studio-process.ts';
import { visit } from './visit.ts';

export interface CourseStudio {
  url: string;
  stop(): void;
}

/** The real command, in a copy of the course. */
export async function studioIn(course: CourseCopy, env: NodeJS.ProcessEnv): Promise<CourseStudio> {
  const studio = course.spawn(['studio', '--port', '0'], env);
  return { url: await addressOf(studio), stop: () => void studio.kill() };
}

export interface OpenRun {
  page: Page;
  live: Locator;
  recorded: Locator;
  click(name: string): Promise<void>;
  choose(name: string): Promise<void>;
  /** Two moves in Your move. */
  callTool(name: string, args: Record<string, string>): Promise<void>;
  reply(text: string): Promise<void>;
}

export async function openRun(browser: Browser, url: string, lesson: string): Promise<OpenRun> {
  const page = await visit(browser, `${url}/#run/${lesson}`);
  const click = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  const choose = (name: string): Promise<void> => page.getByRole('radio', { name }).check();
  return {
    page,
    live: page.getByRole('region', { name: 'This run' }),
    recorded: page.getByRole('region', { name: 'Recorded run' }),
    click,
    choose,
    async callTool(name, args) {
      await choose(name);
      for (const [key, value] of Object.entries(args)) {
        await page.getByLabel(key, { exact: true }).fill(value);
      }
      await page.keyboard.press('Enter');
    },
    async reply(text) {
      await page.getByLabel('Your reply').fill(text);
      await click('Send the reply');
    },
  };
}
