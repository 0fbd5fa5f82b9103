// The commands as a learner meets them: real processes, in a fresh copy of the course.
import { EventEmitter, once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { copyCourse, finished } from '../../src/testing/course-copy.ts';
import { FAKE_TAG, fakeOllama } from '../../src/testing/fake-ollama.ts';
import { hasPseudoTerminal, openTerminal } from '../../src/testing/pseudo-terminal.ts';
import { unwrapped } from '../../src/testing/run-in-process.ts';

const course = copyCourse();
afterAll(course.remove);

const START = 'f6/start/agent.ts';
const [starter, answer] = [START, 'f6/finish/agent.ts'].map(course.read);
const BROKEN = starter.replace("description: '',", "description: 'It's sunny',");
const BROKEN_LINE = starter.split('\n').findIndex((line) => line.includes("description: ''")) + 1;

test('from a failed check to one that needs a model, a diff and a reset that loses nothing', async () => {
  const failed = await course.run(['check', 'f6']);
  expect(unwrapped(failed.stdout)).toMatch(
    /Expected .*getWeather.*Happened.*Likely cause getWeather: It has no description.*Look at f6\/start\/agent\.ts:\d+.*Not yet/,
  );
  expect(failed.status).toBe(1);
  expect(await course.run(['diff'])).toMatchObject({ status: 2, stdout: '' });

  const mine = answer.replace('Returns flights', 'Lists flights').replaceAll('\n', '\r\n');
  course.write(START, mine);
  const passed = await course.run(['check', 'f6', '--json']);
  expect(JSON.parse(passed.stdout)).toMatchObject({
    model: 'offline',
    passed: null,
    verdict: 'needs-live',
  });
  expect((await course.run(['start'])).stdout).toMatch(/▸ f6 .*needs a live model/);
  expect((await course.run(['diff', 'f6', '--yes'])).stdout.match(/^[-+] {3}.*/gm)).toEqual([
    expect.stringContaining('Lists'),
    expect.stringContaining('Returns'),
  ]);

  const backup = /saved in (\S+)/.exec((await course.run(['reset', 'f6'])).stdout)[1];
  expect([course.read(START), course.read(`${backup}/agent.ts`)]).toEqual([starter, mine]);
});

test.each([
  ['a syntax error', BROKEN, `${START}:${BROKEN_LINE}`],
  [
    'a query that does not exist',
    starter.replace('QUERY_TO_RUN = 1', 'QUERY_TO_RUN = 7'),
    'QUERY_TO_RUN is 7',
  ],
])('%s is pointed at, with no stack', async (_name, source, words) => {
  course.write(START, source);
  const { status, stderr } = await course.run(['f6']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stderr).not.toContain('node_modules');
});

test('the line in shared/model.ts chooses the model, with a UTF-16 .env; Ctrl-C stops its request', async () => {
  const requests = new EventEmitter();
  const server = await fakeOllama((_body, response) => void requests.emit('chat', response));
  const switchFile = course.read('shared/model.ts');
  onTestFinished(server.close);
  course.write(
    'shared/model.ts',
    switchFile.replace(/(MODEL: ModelChoice =).*/, `$1 'ollama:${FAKE_TAG}';`),
  );
  course.write('.env', Buffer.from(`\uFEFFOLLAMA_HOST=${server.url}\r\n`, 'utf16le'));

  const child = course.spawn(['f6:finish'], { MODEL: '' });
  const ending = finished(child);
  const hungUp = once((await once(requests, 'chat'))[0], 'close');
  child.kill('SIGINT');
  await hungUp;
  // Windows has no signal to send, and ends the process outright.
  expect((await ending).status).toBe(process.platform === 'win32' ? null : 130);
});

describe.runIf(hasPseudoTerminal)('in a terminal', () => {
  function open(args, env) {
    const terminal = openTerminal(course, args, env);
    onTestFinished(terminal.close);
    return terminal;
  }

  test('the home rechecks on save, through a syntax error and a save by rename', async () => {
    course.write(START, starter);
    course.write('.toolschool/progress.json', 'junk');
    const home = open('start f6');
    await home.see('Checking');
    expect(await home.see('Not yet')).toContain('progress file was damaged');
    course.write(START, BROKEN);
    await home.see(`${START}:${BROKEN_LINE}`);
    course.write(`${START}~`, answer);
    renameSync(join(course.root, `${START}~`), join(course.root, START));
    await home.see('Needs a live model');
    await home.see('q quit');
    home.type('h');
    expect(await home.see('q quit')).toMatch(/Hint 1 of 3(?!.*Hint 2)/);
    home.type('h');
    await home.see('Hint 2 of 3');
    home.type('l');
    await home.see('Enter to go back:');
    home.type('f5\r');
    await home.see('edit f5/start/agent.ts');
    home.type('q');
    expect(await home.status).toBe(0);
    expect(JSON.parse(course.read('.toolschool/progress.json')).current).toBe('f5');
  });

  test('--you plays the model against the real tool', async () => {
    const you = open('f5 --you', { NO_COLOR: '1' });
    expect(await you.see('>')).toMatch(
      /tokens, counted on .*refundOrder\(orderId: string, amount: number\)/,
    );
    for (const [keys, next] of [
      ['1', 'orderId (string):'],
      ['A-1042', 'amount (number):'],
      ['lots', 'amount (number):'],
      ['49900', '"refunded":"Rs 499.00"'],
      ['reply', 'Your reply:'],
    ]) {
      if (keys === 'reply') await you.see('>');
      you.type(`${keys}\r`);
      await you.see(next);
    }
    you.type('Rs 499 is on its way.\r');
    expect(await you.see('Next')).toMatch(
      /beside a model's.*Rs 4\.99.*✓ The ledger shows Rs 499\.00/,
    );
    expect(await you.status).toBe(0);
    expect(you.raw()).not.toContain('[1m');
  });

  test('--predict asks before it shows', async () => {
    const run = open('f6:finish --predict');
    expect(await run.see('>')).not.toContain('Model call');
    run.type('getFlights\r');
    await run.see('You said getFlights, but it was getWeather.');
    expect(run.raw()).toContain('\x1b[1m');
  });
});

test('a slip in shared/model.ts is blamed on its own line, by any command', async () => {
  const copy = copyCourse();
  onTestFinished(copy.remove);
  copy.write('shared/model.ts', 'export const MODEL = ollama;\nexport const model = {};');
  for (const { status, stderr } of await Promise.all([
    copy.run(['f6']),
    copy.run(['check', 'f6']),
  ])) {
    expect(unwrapped(stderr)).toMatch(/^✗ shared\/model\.ts does not load.*model\.ts:1 /);
    expect(status).toBe(2);
  }
});

test('check and hint work when nothing can be saved', async () => {
  const copy = copyCourse();
  onTestFinished(copy.remove);
  copy.write('.toolschool', 'A file, where the folder should be.');
  const [check, hint] = await Promise.all([
    copy.run(['check', 'f2', '--json']),
    copy.run(['hint', 'f2', '2']),
  ]);
  expect([check.status, JSON.parse(check.stdout).verdict]).toEqual([1, 'failed']);
  expect(unwrapped(check.stderr)).toContain('progress is not saved');
  expect(unwrapped(hint.stdout)).toMatch(/Hint 2 of 3.*npm run hint f2 3/);
});

test('process.exit is explained, and a broken solution is not blamed on the learner', async () => {
  const copy = copyCourse();
  onTestFinished(copy.remove);
  copy.write(START, `process.exit(0);\n${starter}`);
  copy.write('f6/finish/agent.ts', `const = ;\n${answer}`);
  const [exited, broken] = await Promise.all([copy.run(['f6']), copy.run(['f6:finish'])]);
  expect([exited.status, broken.status]).toEqual([2, 2]);
  expect(exited.stderr).toContain('process.exit');
  expect(broken.stderr).toContain('f6/finish/agent.ts:1');
  expect(broken.stderr).not.toContain('reset');
});
