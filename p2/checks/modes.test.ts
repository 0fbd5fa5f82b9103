import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { courseRoot, router, scripted, textIn } from '../../src/course/kit.ts';
import { agent } from '../finish/agent.ts';
import { converse } from '../modes/chat.ts';
import { deskOf } from '../modes/chat-mode.ts';
import { compareMode } from '../modes/compare-mode.ts';

const { offline } = await router();

/** What the desk said, and which calls it made. No tool runs. */
async function chatWith(...lines) {
  const [said, calls] = [[], []];
  await converse({
    router: (await deskOf(agent)).router,
    read: async () => lines.shift(),
    say: (text) => said.push(text),
    call: async (tool, input) => `call ${calls.push([tool, input])}`,
  });
  return { said, calls };
}

test('it asks for each missing value, then confirms, then calls', async () => {
  const { said, calls } = await chatWith('Book holiday', '7 June 2027', 'hmm', '9 June 2027', 'y');
  expect(said[2]).toMatch(/no value for "to"/);
  expect(said.at(-2)).toMatch(/Go ahead/);
  expect(calls).toEqual([
    ['applyLeave', { type: 'holiday', from: '2027-06-07', to: '2027-06-09' }],
  ]);
});

test("a yes to the router's own question is not asked for twice", async () => {
  const { said, calls } = await chatWith('Cancel LV-201 if my manager agrees', 'yes');
  expect(said[0]).toMatch(/^Yes or no/);
  expect(calls).toEqual([['cancelLeave', { requestId: 'LV-201' }]]);
});

test.each([
  [['Cancel LV-201', 'n']],
  [['Cancel LV-201', '']],
  [['Cancel LV-201', 'yes, but not that one']],
  [['Cancel LV-201']],
  [['Book holiday', 'never mind']],
  [['Book holiday']],
])('nothing changes after %j', async (lines) => {
  const { said, calls } = await chatWith(...lines);
  expect(said.at(-1)).toBe('Nothing was changed.');
  expect(calls).toEqual([]);
});

test('a question in place of an answer changes the subject, and a read is not confirmed', async () => {
  const { calls } = await chatWith('Book holiday', 'Who is away on 3 May 2027?');
  expect(calls).toEqual([['getTeamCalendar', { date: '2027-05-03' }]]);
});

test('a refusal calls nothing, and "quit" ends the chat', async () => {
  const { said, calls } = await chatWith('Reset my password.', '', 'quit', 'What is my salary?');
  expect(said).toEqual([expect.stringMatching(/^I did nothing/)]);
  expect(calls).toEqual([]);
});

test("a real tool's error comes back as words", async () => {
  const { call } = await deskOf(agent);
  expect(await call('cancelLeave', { requestId: 'LV-9' })).toMatch(/did not work.*no request LV-9/);
});

test("piped into the real command, the README's chat comes out as printed, and takes effect", () => {
  const [transcript] = /^you> [^`]+/m.exec(textIn(join(courseRoot, 'p2'), 'README.md'));
  const input = [...transcript.match(/(?<=^you> {2}).*/gm), 'How many holiday days are left?'];
  const { stdout, status } = spawnSync(
    process.execPath,
    [join(courseRoot, 'bin', 'toolschool.js'), 'p2:finish', '--chat'],
    { input: input.join('\r\n'), encoding: 'utf8' },
  );
  expect(stdout).toContain(transcript);
  expect(stdout).toContain('Days left: 25 holiday.');
  expect(status).toBe(0);
});

test('--compare scores each side on its own answers', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const connect = async () => scripted([{ tool: 'getPayslip', input: {} }]);
  expect(await compareMode({ answerer: agent, connect })).toBe(0);
  const printed = write.mock.calls.join('');
  expect(printed).toMatch(/✓ refused +│ ✗ getPayslip/);
  expect(printed).toMatch(/reach a tool: 9 of 9 +│ Should reach a tool: 2 of 9/);
});

test('--compare will not set the router beside itself', async () => {
  const compared = compareMode({ answerer: agent, connect: async () => offline() });
  await expect(compared).rejects.toMatchObject({ exitStatus: 3 });
});
