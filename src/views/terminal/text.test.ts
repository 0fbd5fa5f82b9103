import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cell, columnsOf, labelled, loggable, paragraph, WIDTH, wrap } from './text.ts';

const pieces = [
  '\n',
  '\r',
  '\u2028',
  ' ',
  '\u200B',
  '\u00A0',
  '✓ 9 of 9 passed.',
  '✗ No',
  '::error::x',
];
const texts = fc
  .array(fc.constantFrom(...pieces, '##[error]x', 'word '.repeat(15), '界'.repeat(39), 'x'))
  .map((all) => all.join(''));

test('no line passes for a verdict or a workflow command, however it is indented or wrapped', () => {
  const property = fc.property(texts, (text) => {
    const views = [paragraph(text), paragraph(text, { lead: '  ' }), labelled('Request', text)];
    for (const line of [...views, cell(text, 30)].join('\n').split(/[\n\r\u2028]/)) {
      expect(line).not.toMatch(/^[\s\u200B]*(✓|✗|::)|##\[/);
      expect(columnsOf(line)).toBeLessThanOrEqual(WIDTH);
    }
    expect(columnsOf(cell(text, 30))).toBe(30);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a new line of words does not stand at the margin', () => {
  expect(paragraph('Hi\nAnswered by  me')).toBe('Hi\n  Answered by  me');
});

test('JSON keeps its value', () => {
  const value = { text: '##[error]\u2028' };
  expect(JSON.parse(loggable(JSON.stringify(value)))).toEqual(value);
});

test('a command stays on one line, and a joined emoji is two columns wide', () => {
  expect(wrap('Then run npm run check f6', 20)).toEqual(['Then run', 'npm run check f6']);
  expect(columnsOf('👩‍👩‍👧e\u0301')).toBe(3);
});
