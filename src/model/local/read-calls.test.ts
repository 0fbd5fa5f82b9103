import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chatTemplate } from './chat-template.ts';
import { textUpTo } from './generate.ts';
import { guessNext } from './guess-ahead.ts';
import { readCalls } from './read-calls.ts';

const GRANITE = '<tool_call>\n{"name": "';
const call = (name, input) => JSON.stringify({ name, arguments: input });

test.each([
  [GRANITE, (calls) => calls.map((json) => `<tool_call>\n${json}\n</tool_call>`).join('\n')],
  ['[TOOL_CALLS] [{"name": "', (calls) => `[TOOL_CALLS] [${calls.join(', ')}]`],
  ['{"name": "', (calls) => calls.join('; ')],
])('any calls in the form %j are read back, with the words before them', (opening, write) => {
  const input = fc.dictionary(
    fc.string(),
    fc.oneof(fc.string(), fc.constantFrom('}', '"{', '</tool_call>', '\\'), fc.nat()),
  );
  const calls = fc.array(fc.record({ name: fc.stringMatching(/^\w+$/), input }), { minLength: 1 });
  const property = fc.property(fc.lorem(), calls, (text, sent) => {
    const reply = text + write(sent.map(({ name, input }) => call(name, input)));
    expect(readCalls(reply, opening)).toEqual({ text, calls: sent });
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['Use {"name": "a", "arguments": {}} like so.', 0],
  ['<tool_call>\n{"name": "a", "arguments": {"x": ', 0],
  [`<tool_call>${call('a', {})}</tool_call><tool_call>{"name": b}`, 1],
])('what is no whole call in %j stays text', (reply, count) => {
  const { text, calls } = readCalls(reply, GRANITE);
  expect([calls.length, text !== '' && reply.endsWith(text)]).toEqual([count, true]);
});

test('arguments in quotes are read', () => {
  expect(readCalls(`<tool_call>${call('a', '{"x":1}')}`, GRANITE).calls).toEqual([
    { name: 'a', input: { x: 1 } },
  ]);
});

const writing = (form) =>
  `{{ tools | tojson }}{% for m in messages %}{{ m.role }}:{{ m.content }}{% for c in m.tool_calls or [] %}${form}{% endfor %};{% endfor %}{% if add_generation_prompt %}assistant:{% endif %}`;

test.each([
  [writing('<call>{"name": "{{ c.function.name }}", "parameters": {} }'), /^<call>\{"name": "$/],
  [writing('<function={{ c.function.name }}>'), /cannot be read here: <function=probe>/],
  ['{{ messages[0].content }}', /no place for tools/],
  ['{% nonsense', /chat template of m failed/],
])('a template shows how its model calls, or why it cannot be used: %#', (source, wanted) => {
  const template = chatTemplate('m', source, { bos_token: '', eos_token: '' });
  return expect(Promise.resolve().then(template.callOpening).catch(String)).resolves.toMatch(
    wanted,
  );
});

test.each([
  ['Hi <tool', 'Hi '],
  ['a < b', 'a < b'],
  ['Hi <tool_call> x', 'Hi '],
])('of %j, a stream may pass on %j', (text, safe) =>
  expect(textUpTo(text, ['<tool_call>'])).toBe(safe),
);

test('a guess is what followed the same tokens before', () => {
  expect(guessNext([...'abcdef abc']).join('')).toBe('def');
  expect(guessNext([...'abcdef'])).toHaveLength(1);
});
