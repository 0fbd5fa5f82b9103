import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { type CourseCopy, cleanEnv } from './course-copy.ts';

/** util-linux's `script` gives a command a real pseudo-terminal. Other systems skip these tests. */
export const hasPseudoTerminal: boolean =
  process.platform === 'linux' && spawnSync('script', ['--version']).status === 0;

export interface Terminal {
  /** Waits for text that follows the last match, and returns the screen up to it. */
  see(text: string): Promise<string>;
  type(keys: string): void;
  /** Everything so far, with its colour codes. */
  raw(): string;
  status: Promise<number>;
  close(): void;
}

export function openTerminal(
  { root }: CourseCopy,
  args: string,
  env?: NodeJS.ProcessEnv,
): Terminal {
  const command = `exec "$NODE" bin/toolschool.js ${args}`;
  const options = {
    cwd: root,
    env: cleanEnv({ NODE: process.execPath, SHELL: '/bin/sh', TERM: 'xterm', ...env }),
  };
  const child = spawn(
    'script',
    ['--quiet', '--return', '--command', command, '/dev/null'],
    options,
  );
  const status = once(child, 'close').then(([code]) => code);
  let raw = '';
  let seen = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    raw += text;
  });
  const screen = (): string => stripVTControlCharacters(raw).replace(/\s+/g, ' ');

  async function see(text: string): Promise<string> {
    let hasEnded = false;
    while (!screen().includes(text, seen)) {
      if (hasEnded)
        throw new Error(`The program ended without showing "${text}":\n${screen().slice(seen)}`);
      hasEnded = await Promise.race([
        once(child.stdout, 'data').then(() => false),
        status.then(() => true),
      ]);
    }
    const from = seen;
    seen = screen().indexOf(text, seen) + text.length;
    return screen().slice(from, seen);
  }

  return {
    see,
    type: (keys) => child.stdin.write(keys),
    raw: () => raw,
    status,
    close: () => child.kill(),
  };
}
