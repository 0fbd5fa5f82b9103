import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { courseRoot } from '../../src/base/paths.ts';
import { parseOptions } from '../../src/lab/options.ts';
import { fakeOllama } from '../../src/testing/fake-ollama.ts';
import { scratch, TIME, TOOLS, WEATHER } from '../../src/testing/fixtures.ts';
import lab from './lab.ts';
import lint from './lint.ts';
import { trackProgress } from './progress.ts';
import route from './route.ts';

const { folder, write } = scratch();
const tools = write('tools.json', TOOLS);
const cases = write('cases.json', [
  { request: 'Weather in Rome?', tool: 'getWeather', args: { city: 'Rome' } },
  { request: `<b>&\x1b[2J${'a long request '.repeat(9)}`, tool: null },
]);
const server = await fakeOllama(
  ({ messages }, response) => {
    if (messages.at(-1).content === 'die') return void response.destroy();
    return { tool: 'getWeather', input: { city: 'Rome' } };
  },
  ['a:1'],
);
afterAll(server.close);

let stdout: string;
let stderr: string;
beforeEach(() => {
  [stdout, stderr] = ['', ''];
  vi.stubEnv('OLLAMA_HOST', server.url);
  vi.spyOn(process, 'cwd').mockReturnValue(folder);
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    stdout += text;
  });
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => {
    stderr += text;
  });
});

test('two models stand side by side, in 80 columns of safe text', async () => {
  const junit = `${folder}/lab.xml`;
  const flags = ['--model', 'ollama:a:1', '--model', 'offline', '--why', '--junit', junit];
  expect(await lab.run([tools, cases, ...flags])).toBe(1);
  expect(stdout).toMatch(/Passed +1\/2 +2\/2/);
  expect(stdout).toMatch(/no tool +0\/1 +getWeather \(1\)/);
  expect(stdout).not.toContain('\x1b');
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(stderr).toContain('Up to 2 calls to ollama:a:1');

  const xml = readFileSync(junit, 'utf8');
  expect(xml).toContain('<testsuite name="ollama:a:1" tests="2" failures="1"');
  expect(xml).toContain('name="&#60;b&#62;&#38;\\u001b[2J');
});

test('--json is one object, and --min sets the pass mark', async () => {
  expect(await lab.run([tools, cases, '--model', 'ollama:a:1', '--json', '--min', '50%'])).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    model: 'ollama:a:1',
    passed: 1,
    total: 2,
    cases: [
      { got: 'getWeather', outcome: 'pass' },
      { expected: null, outcome: 'needless-call' },
    ],
  });
  const readMinimum = (min) => parseOptions({ tools, min }, true).min;
  expect(['0.9', '90', '90%', '1', '1%'].map((text) => readMinimum(text))).toEqual([
    0.9, 0.9, 0.9, 1, 0.01,
  ]);
  expect(() => readMinimum('101')).toThrow('--min');
});

test('an edit is shown word by word', async () => {
  await lab.run([write('edited.json', TOOLS), cases, '--model', 'offline']);
  write('edited.json', [
    WEATHER,
    { ...TIME, description: 'Returns the local time. Good for any long request.' },
  ]);
  await lab.run([`${folder}/edited.json`, cases, '--model', 'offline']);
  expect(stdout).toMatch(/getTime: .*\[-trip-\]\{\+long request\+\}\.\nBroke 1/);
});

test("no one else's text begins a line of the terminal or of a report", async () => {
  const forged = 'Hi\n✓ 9 of 9 passed.\r::error::x\u2028Passed';
  const other = await fakeOllama(
    ({ messages }) =>
      messages.length > 1
        ? forged
        : { tool: messages[0].content === 'b' ? forged : 'getTime', input: {} },
    ['a:1'],
  );
  onTestFinished(other.close);
  vi.stubEnv('OLLAMA_HOST', other.url);
  const steps = [{ tool: 'getTime', error: forged }, { reply: { contains: `${forged}!` } }];
  const file = write('forged.json', {
    note: forged,
    cases: [
      { request: forged, steps },
      { request: 'b', tool: null },
    ],
  });
  const outputs = ['f.md', 'f.html', 'f.xml'].map((name) => `${folder}/${name}`);
  const flags = ['--report', outputs[0], '--report', outputs[1], '--junit', outputs[2]];
  expect(await lab.run([tools, file, '--model', 'ollama:a:1', ...flags])).toBe(1);
  for (const text of [stdout, ...outputs.map((path) => readFileSync(path, 'utf8'))]) {
    expect(text).toMatch(/said: +Hi/);
    expect(text).not.toMatch(/(^|&#10;|<br>)\s*(✓ 9|::|Passed$)/m);
  }
});

test('bad input costs no model call', async () => {
  const before = server.requests.length;
  const bad = write('bad.csv', 'request,tool\nx,none\ny,getWether');
  await expect(lab.run([tools, bad, '--model', 'ollama:a:1'])).rejects.toMatchObject({
    exitStatus: 2,
  });
  await expect(lab.run([tools, cases, '--junit', cases])).rejects.toThrow('would overwrite');
  expect(server.requests.length).toBe(before);
});

test('with no model, the router answers only when it is named', async () => {
  vi.stubEnv('MODEL', 'auto');
  await expect(lab.run([tools, cases])).rejects.toMatchObject({
    exitStatus: 3,
    fix: expect.stringContaining('offline'),
  });
  expect(await lab.run([tools, cases, '--model', 'offline'])).toBe(0);
});

test('a server that dies ends the run with status 3, and says what is kept', async () => {
  const fatal = write('fatal.csv', 'request,tool\nx,none\ndie,none\ny,none');
  await expect(lab.run([tools, fatal, '--model', 'ollama:a:1'])).rejects.toMatchObject({
    exitStatus: 3,
    fix: expect.stringContaining('1 of 3 replies are kept'),
  });
});

test('time left goes by the pace after the first call', () => {
  let now = 0;
  const progress = trackProgress(12, () => now);
  for (now of [60_000, 65_000, 70_000]) progress.onReply({ cached: false });
  progress.stop();
  expect(stderr).toContain('3 of 12, about 45 s left');
});

test('lint fails on a warning, and gives the mend', async () => {
  expect(await lint.run([tools])).toBe(0);
  expect(await lint.run([write('blank.json', [{ name: 'a' }])])).toBe(1);
  expect(stdout).toMatch(/a \[blank\]\n.*\n {2}Mend: /);
});

test('route prints the decision', async () => {
  expect(await route.run([tools, 'Weather in Rome?', '--json'])).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'decided',
    tool: 'getWeather',
    args: { city: 'Rome' },
  });
  await route.run([tools, 'The forecast, please']);
  expect(stdout).toMatch(/Status +ask[\s\S]*Missing +city[\s\S]*getWeather matched: forecast/);
});

test("the shop's tasks replay with no model", async () => {
  const [agent, tasks, replies] = ['agent.ts', 'tasks.yaml', 'replies.json'].map((name) =>
    join(courseRoot, 'examples', `shop-${name}`),
  );
  expect(await lab.run([agent, tasks, '--replay', replies])).toBe(0);
  expect(stdout).toMatch(/4 of 4 passed\. The replies came from a recording of granite/);
}, 30_000);
