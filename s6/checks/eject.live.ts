// The solution as a project of its own: installed outside the course, and on the built-in model.

import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { courseRoot } from '../../src/course/kit.ts';
import { ChatPage } from './chat-page.ts';

const root = mkdtempSync(join(tmpdir(), 'toolschool-ejected-'));
const cwd = join(root, 'my app');
const { TOOLSCHOOL_STATE: _state, ...inherited } = process.env;
const env = { ...inherited, PORT: '0' };
const run = (command, where = cwd) => promisify(exec)(command, { cwd: where, env });

beforeAll(async () => {
  await run(`npm run eject "${cwd}" -- --finish`, courseRoot);
  await run('npm install --prefer-offline --no-audit --no-fund');
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

test('it serves its page, and holds a conversation that ends in a booking', async () => {
  // This is what `npm start` runs, without the processes around it that a kill would miss.
  const server = spawn(process.execPath, ['--import', 'tsx', 'main.ts'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
  expect(await (await fetch(`${url}/page.js`)).text()).toContain('Approve');

  const page = new ChatPage(url, []);
  await page.sendMessage({ text: 'Where can I stay in Lisbon?' });
  expect(page.reply, page.error?.message).toContain('Casa Azul');
  await page.sendMessage({ text: 'Book it.' });
  expect(page.waiting).toMatchObject([{ call: 'bookRoom {"hotelId":"H-11"}' }]);
  await page.decide(() => true);
  expect(JSON.stringify(page.lastMessage)).toContain('"chargedEur":95');
  expect(page.reply).not.toBe('');
});

test('its types hold, and its own test fails once a description is spoilt', async () => {
  await run('npm run types');
  await run('npm test');
  const file = join(cwd, 'app', 'agent.ts');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/'Returns the weather.*'/, "'Gets data.'"),
  );
  await expect(run('npm test')).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('pack for Oslo'),
  });
});
