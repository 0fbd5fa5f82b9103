import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { readText } from '../../base/files/read-text.ts';
import { courseRoot } from '../../base/paths.ts';
import { chosenModel, DEFAULT_OLLAMA_TAG } from '../model-choice.ts';
import { ollamaHost } from './api.ts';

test('the agent under "In your own app" runs as the page prints it', async () => {
  const page = readText(join(courseRoot, 'docs', 'models.md'));
  const [, code] = /## In your own app.*?```ts\n(.*?)\n```/s.exec(page);
  expect(code.split('\n').length).toBeLessThan(20);
  expect(code).not.toMatch(/from '(\.|toolschool)/);

  const here = code
    .replace('http://127.0.0.1:11434', ollamaHost())
    .replace(DEFAULT_OLLAMA_TAG, chosenModel('ollama').id);
  const args = ['--input-type=module', '--eval', here];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: courseRoot });
  // Only the tool knows the temperature.
  expect(stdout).toContain('24');
});
