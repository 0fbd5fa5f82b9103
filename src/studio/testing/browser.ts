import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { InputError } from '../../base/errors.ts';
import { setting } from '../../base/settings.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];

export function findChromium(): string {
  const chosen = setting('CHROMIUM');
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (chosen ? [chosen] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new InputError(
    chosen ? `CHROMIUM is "${chosen}", which does not exist.` : 'There is no Chromium on PATH.',
    'Install one (on Debian: apt-get install chromium), or set CHROMIUM to the path of Chromium, Chrome or Edge.',
  );
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
