import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { activity } from '../activity.ts';
import { readText } from './read-text.ts';

const folder = mkdtempSync(join(tmpdir(), 'text-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(...parts) {
  const notices = [];
  const keep = (notice) => notices.push(notice);
  writeFileSync(join(folder, 'a.txt'), Buffer.concat(parts.map((part) => Buffer.from(part))));
  activity.on('notice', keep);
  const text = readText(join(folder, 'a.txt'));
  activity.off('notice', keep);
  return { text, notice: notices.join() };
}

test('any text reads back the same from each Unicode encoding, with no notice', () => {
  const encoders = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
    (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  );
  const texts = fc.array(fc.string({ unit: 'grapheme' })).map((all) => `A=${all.join('\n')}`);
  const property = fc.property(texts, encoders, (text, encode) => {
    expect(read(encode(text))).toEqual({ text, notice: '' });
  });
  fc.assert(property, { seed: 1 });
});

test('one stray byte spoils only itself, and is reported', () => {
  const { text, notice } = read('Pay ₹499 to José and ₹12 to Zoë\n', [0xe9], '\n');
  expect(text).toContain('₹499 to José');
  expect(notice).toContain('Save it as UTF-8');
});
