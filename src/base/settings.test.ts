import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { geminiKey, loadEnvFile, setting } from './settings.ts';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'UTF-16 with no BOM': (text) => Buffer.from(text, 'utf16le'),
};

function load(bytes, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const unset = { MODEL: '', GEMINI_API_KEY: '', GOOGLE_GENERATIVE_AI_API_KEY: '' };
  for (const [name, value] of Object.entries({ ...unset, ...env })) vi.stubEnv(name, value);
  writeFileSync(join(folder, '.env'), bytes);
  return loadEnvFile(join(folder, '.env'));
}

test.each(Object.entries(ENCODINGS))('.env saved with %s', (_name, encode) => {
  load(encode('MODEL=gemini\ngemini_api_key="abc"\n'));
  expect([setting('MODEL'), geminiKey()]).toEqual(['gemini', 'abc']);
});

test.each([
  'set MODEL=gemini',
  'SET "MODEL=gemini"',
  "$env:MODEL = 'gemini'",
  '"MODEL=gemini" ',
  Buffer.concat([Buffer.from('# Settings\n'), Buffer.from('MODEL=gemini\r\n', 'utf16le')]),
])('.env as a Windows shell writes it, case %#', (content) => {
  load(content);
  expect(setting('MODEL')).toBe('gemini');
});

test('the environment wins over .env', () => {
  load('MODEL=gemini', { MODEL: 'offline' });
  expect(setting('MODEL')).toBe('offline');
});

test('a file past the size limit is refused', () => {
  expect(() => load(Buffer.alloc(2 ** 20 + 1, '#'))).toThrow(/limit of 1 MB/);
});
