import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseData } from './read-data.ts';

const read = (text, file) => parseData(text, file, 'cases').value;

test('comments and trailing commas change no JSON value', () => {
  const values = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom('a // b', '/* ",] */'));
  const property = fc.property(values, (value) => {
    const json = JSON.stringify(value);
    const text = `// A "note\n[ /* one */ { "a": ${json}, }, // two\n]`;
    expect(read(text, 'a.json')).toEqual([{ a: JSON.parse(json) }]);
  });
  fc.assert(property, { seed: 1 });
});

test('JSON Lines may have comments', () => {
  expect(read('// Mine\n{"a":1}\n// More\n{"a":2,}', 'a.jsonl')).toEqual([{ a: 1 }, { a: 2 }]);
});

test.each([
  '- request: Hi\n\u00A0\u00A0tool: none',
  '- request: Hi\n  tool:\u00A0none',
  '- request: Hi\n-\u00A0request: Bye',
  '- request: Hi\n  args: { a: 1, city:\u202FRome }',
])('a no-break space in %j is named', (text) => {
  expect(() => read(text, 'a.yaml')).toThrow(/line 2: a no-break space/);
});

test('a no-break space within a text is kept', () => {
  const text = '- request: Pay 5\u00A0€\n  note: |\n    Note:\u00A0this';
  expect(read(text, 'a.yaml')).toEqual([{ request: 'Pay 5\u00A0€', note: 'Note:\u00A0this\n' }]);
});
