// How long a keystroke takes to show in the Studio, in a real browser against the real server.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { courseRoot } from '../../src/base/paths.ts';
import { launchBrowser } from '../../src/studio/testing/browser.ts';
import { largeCatalogue } from '../../src/studio/testing/large-catalogue.ts';
import { addressOf } from '../../src/studio/testing/studio-process.ts';
import { cleanEnv } from '../../src/testing/course-copy.ts';
import { print, reportError } from '../../src/views/terminal/output.ts';
import { median, quantile } from './measure.ts';

const TYPED = ' or asks what happened to it, for a paper copy or who can take it';

// From the next key's press to the first frame drawn once the rows on screen, and then the totals,
// are no longer busy. It is text because tsx adds a helper to functions, which the page lacks.
const TIME_NEXT_KEY = `void (window.timing = Promise.all(['.requests ol', '.score.router'].map((selector) =>
  new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
    const element = document.querySelector(selector);
    const observer = new MutationObserver(() => {
      if (element.ariaBusy === 'true') return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    observer.observe(element, { attributeFilter: ['aria-busy'] });
  }, { once: true })))))`;

function spread(times: number[]): string {
  const p95 = quantile(times, 0.95);
  return `${median(times).toFixed(0)} ms (p95 ${p95.toFixed(0)})`.padEnd(22);
}

async function timeTyping(page: Page, label: string): Promise<string> {
  await page.getByLabel(label, { exact: true }).focus();
  await page.keyboard.press('ControlOrMeta+End');
  const times: [number, number][] = [];
  for (const key of TYPED) {
    await page.evaluate(TIME_NEXT_KEY);
    await page.keyboard.press(key);
    times.push(await page.evaluate('window.timing'));
  }
  return spread(times.map(([screen]) => screen)) + spread(times.map(([, all]) => all)).trimEnd();
}

async function main(folder: string): Promise<number> {
  const data = largeCatalogue();
  const [tools, cases] = [join(folder, 'tools.json'), join(folder, 'cases.json')];
  writeFileSync(tools, JSON.stringify(data.tools));
  writeFileSync(cases, JSON.stringify(data.cases));

  const browser = await launchBrowser();
  const args = [join(courseRoot, 'bin', 'toolschool.js'), 'studio', tools, cases, '--port', '0'];
  const studio = spawn(process.execPath, args, { env: cleanEnv() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(await addressOf(studio));
    await page.getByText(`of ${data.cases.length} pass`).waitFor();
    print(
      `${data.tools.length} tools, ${data.cases.length} requests, ${TYPED.length} keystrokes in each field.`,
      `Chromium ${browser.version()}, Node ${process.versions.node}, ${cpus().length} cores.`,
      'Median time from a key press to the frame that shows new results:',
      '                    rows on screen        all rows and totals',
      `  in a description  ${await timeTyping(page, `Description of ${data.tools[0]?.name}`)}`,
      `  in a request      ${await timeTyping(page, 'Request 1')}`,
    );
    return 0;
  } finally {
    studio.kill();
    await browser.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'studio-bench-'));
process.exitCode = await main(folder).catch(reportError);
rmSync(folder, { recursive: true });
