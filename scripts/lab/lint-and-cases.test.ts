import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { scratch, TIME, WEATHER } from '../../src/testing/fixtures.ts';
import cases from './cases.ts';
import lab from './lab.ts';
import lint from './lint.ts';

const { folder, write } = scratch();
const paged = (name, description) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { page: { type: 'number', maximum: 50 } } },
});
const flawed = write('flawed.json', [paged('shop.pens', 'Lists pens.'), paged('inks', '')]);
const tools = write('tools.json', [WEATHER, TIME]);

let said = '';
beforeEach(() => {
  said = '';
  vi.spyOn(process, 'cwd').mockReturnValue(folder);
  for (const stream of [process.stdout, process.stderr]) {
    vi.spyOn(stream, 'write').mockImplementation((text) => {
      said += text;
    });
  }
});

test('rejections come first, and notes are folded', async () => {
  expect(await lint.run([flawed])).toBe(1);
  expect(said.match(/^[✗!] .*/gm)).toEqual([
    '✗ shop.pens [bad-name]',
    '✗ inks [blank]',
    '! shop.pens, inks [ollama-drops]',
    '✗ 2 warnings and 2 notes in 2 tools.',
  ]);
});

test('a provider narrows the rules, and one can be turned off', async () => {
  expect(await lint.run([flawed, '--provider', 'gemini', '--off', 'blank:inks'])).toBe(0);
  expect(said).toBe('✓ Nothing found in 2 tools. 1 finding turned off.\n');
  expect(await lint.run([flawed, '--off', 'bad-name,blank:ink'])).toBe(1);
  expect(said).toMatch(/turned nothing off.*Did you mean inks/s);
  await expect(lint.run([flawed, '--off', 'blanc'])).rejects.toThrow(/does not know "blanc"/);
});

test('a name that two sources share is a warning', async () => {
  expect(await lint.run([tools, write('more.json', [TIME]), '--json'])).toBe(1);
  expect(JSON.parse(said).findings).toMatchObject([{ rule: 'shared-name', tool: 'getTime' }]);
});

test('cases writes a skeleton or a log under a free name, and the lab runs it', async () => {
  const log = write('log.txt', 'What is the weather forecast in Rome?');
  for (const flags of [
    ['--model', 'offline'],
    ['--model', 'offline'],
    ['--from', log],
  ])
    expect(await cases.run([tools, ...flags])).toBe(0);
  for (const name of ['cases.csv', 'cases-2.csv'])
    expect(existsSync(join(folder, name))).toBe(true);
  said = '';
  await lab.run([tools, join(folder, 'cases.json'), '--model', 'offline']);
  expect(said).toContain('getWeather');
  await expect(cases.run([tools, '--out', 'cases.csv'])).rejects.toThrow(/already exists/);
});
