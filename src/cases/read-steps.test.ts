import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch, TOOLS } from '../testing/fixtures.ts';
import { loggedTurns } from './logs/log-turns.ts';
import { tasksFromLog } from './logs/tasks-from-log.ts';
import { checkCases, readCaseFile } from './read-cases.ts';
import { caseFileText } from './write-cases.ts';

const { write } = scratch();
const read = (name, text) => readCaseFile(write(name, text), TOOLS).cases;
const task = (step) =>
  `never: [getTime]\ncases:\n  - request: Hi\n    steps:\n      - { tool: getWeather, result: dry }\n      - ${step}\n      - user: Thanks\n      - reply: true\n`;

test.each([
  ['{ tool: getWeather, reslt: 1 }', /line 6: step 2: "reslt" is not known. Did you mean result/],
  ['tool: getWeather', /line 6: step 2: getWeather has no result/],
  [
    'calls: [{ tool: getWeather, result: 1 }, getWeather]',
    /line 6: step 2: getWeather has no result/,
  ],
  ['reply: { contians: a }', /line 6: .*Did you mean contains/],
  ['reply: { not: { matches: "(" } }', /line 6: .*bad pattern/],
  ['reply: { contains: "" }', /line 6: .*something to look for/],
  ['reply:', /line 6: .*reply is true/],
  [
    '{ tool: getWeather, result: 1, args: { city: { has: a } } }',
    /line 6: step 2: city: a matcher has "has"/,
  ],
  ['{ tool: getWeather, result: 1, args: { city: { between: [2, 1] } } }', /line 6: .*lower first/],
  ['{ tool: getWeather, result: 1, approval: true }', /line 6: .*granted or denied/],
  ['{ tool: getWeather, result: 1, reply: true }', /line 6: .*reply stands alone/],
  ['{ tool: getTime, result: 1 }', /line 3: getTime is under never, and is also expected/],
  [`{ tool: getWeather, result: ${'x'.repeat(100_001)} }`, /line 6: .*limit of 100,000/],
  [`calls: [${'getWeather, '.repeat(30)}]`, /limit of 30/],
])('a bad step is refused with its line %#', (step, problem) => {
  expect(() => read('bad.yaml', task(step))).toThrow(problem);
});

test.each(['csv', 'json', 'jsonl', 'yaml'])('a task is written to %s and read back', (format) => {
  const cases = read(
    'good.yaml',
    task('{ tool: GETWEATHER, args: { city: { not: a } }, error: Down }'),
  );
  expect(cases[0]).toMatchObject({
    never: ['getTime'],
    steps: [{}, { tool: 'getWeather' }, {}, {}],
  });
  expect(read(`copy.${format}`, caseFileText({ cases }, format))).toEqual(cases);
});

test('a table has never, and its own Steps column stays a remark', () => {
  const [each] = read(
    't.csv',
    'Request,Tool,Never,Steps\nHi,none,"gettime, getWeather",Open the chat',
  );
  expect(each).toMatchObject({
    never: ['getTime', 'getWeather'],
    kept: { Steps: 'Open the chat' },
  });
});

test.each(['arsg', 'agrs', 'nevr', 'tools', 'step', 'histroy', 'reply', 'expect'])(
  'the key %s stops the run',
  (key) => {
    expect(() => read('k.json', [{ request: 'Hi', tool: null, [key]: {} }])).toThrow(`"${key}"`);
    expect(() => read('k.json', { [key]: [], cases: ['Hi'] })).toThrow(`"${key}"`);
  },
);

test.each(['id', 'note', 'notes', 'tags', 'task', 'name', 'requestId', 'story', 'level'])(
  'the key %s is welcome',
  (key) => {
    expect(read('k.json', [{ request: 'Hi', tool: null, [key]: 'a' }])[0].kept).toEqual({
      [key]: 'a',
    });
  },
);

test('any steps are read or refused, and never crash the reader', () => {
  const key = fc.constantFrom(
    'tool',
    'args',
    'calls',
    'reply',
    'user',
    'result',
    'error',
    'approval',
    'city',
    'not',
    'anyOf',
    'between',
  );
  const value = fc.anything({
    key,
    values: [fc.constantFrom('getWeather', 'denied', true, null, 1, '')],
  });
  const property = fc.property(fc.array(value), (steps) => {
    try {
      expect(checkCases([{ request: 'Hi', steps }], TOOLS).cases[0].steps).toHaveLength(
        steps.length,
      );
    } catch (error) {
      expect(error.exitStatus).toBe(2);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a logged conversation becomes one task, with ids and amounts pinned', () => {
  const pay = { name: 'pay', description: '', inputSchema: { type: 'object' } };
  const input = { order: 'A-1', cents: 500, reason: 'It came late' };
  const paying = (toolCallId, output, ...more) => [
    {
      role: 'assistant',
      content: [{ type: 'tool-call', toolCallId, toolName: 'pay', input }, ...more],
    },
    { role: 'tool', content: [{ type: 'tool-result', toolCallId, output }] },
  ];
  const messages = [
    { role: 'user', content: 'Refund A-1.' },
    ...paying('a', { type: 'error-text', value: 'Declined' }),
    { role: 'assistant', content: 'It was declined.' },
    { role: 'user', content: 'Again.' },
    ...paying('b', '{"ok":true}', { type: 'tool-approval-request', toolCallId: 'b' }),
    { role: 'assistant', content: 'Done.' },
    { role: 'user', content: 'Bye.' },
  ];
  const log = [3, 9].map((end) => ({ place: 'log', turns: loggedTurns(messages.slice(0, end)) }));
  const step = { tool: 'pay', args: { order: 'A-1', cents: 500 } };
  const steps = [
    { ...step, error: 'Declined' },
    { reply: true },
    { user: 'Again.' },
    { ...step, approval: 'granted', result: { ok: true } },
    { reply: true },
  ];
  expect(tasksFromLog(log, { tools: [pay], canAsk: true })).toEqual({
    cases: [{ request: 'Refund A-1.', steps }],
    remarks: [],
  });
});
