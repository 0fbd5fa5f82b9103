import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { activity } from '../activity.ts';
import { detectEncoding, readText } from './read-text.ts';

const folder = mkdtempSync(join(tmpdir(), 'text-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(...parts) {
  const notices = [];
  const keep = (notice) => notices.push(notice);
  writeFileSync(join(folder, 'a.txt'), Buffer.concat(parts.map((part) => Buffer.from(part))));
  activity.on('notice', keep);
  const text = readText(join(folder, 'a.txt'), 1, detectEncoding);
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

test('valid UTF-8 is never taken for anything else, however short or plain', () => {
  const letter = fc.oneof(
    fc.constantFrom(...'éñüßÃÂ©€’ ,the'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const before = fc.constantFrom('', 'What is the weather in the city of ', 'a,b\n'.repeat(60_000));
  const property = fc.property(before, fc.string({ unit: letter }), (start, end) => {
    expect(read(start + end).text === start + end).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['Zo\xeb', 'Zoë'],
  ['request;tool\nIt\x92s 5 \x80 in K\xf6ln;pay', 'request;tool\nIt’s 5 € in Köln;pay'],
])("Excel's plain CSV is read, with a notice: %j", (bytes, text) => {
  const notice = expect.stringContaining('read as windows-1252');
  expect(read(Buffer.from(bytes, 'latin1'))).toEqual({ text, notice });
});

test('UTF-16 needs no byte order mark', () => {
  const text = 'request,tool\nRain in Köln?,getWeather';
  expect(read(Buffer.from(text, 'utf16le')).text).toBe(text);
  expect(read(Buffer.from(text, 'utf16le').swap16()).text).toBe(text);
});
