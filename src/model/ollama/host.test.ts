import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../base/errors.ts';
import { parseOllamaHost } from './host.ts';

test.each([
  [undefined, 'http://127.0.0.1:11434'],
  ['', 'http://127.0.0.1:11434'],
  ['box', 'http://box:11434'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  ['localhost:11434', 'http://127.0.0.1:11434'],
  ['box:1234', 'http://box:1234'],
  [':1234', 'http://127.0.0.1:1234'],
  ['http://box', 'http://box:80'],
  ['HTTPS://box', 'https://box:443'],
  ['::1', 'http://[::1]:11434'],
  ['[::1]', 'http://[::1]:11434'],
  ['[::]:1234', 'http://[::1]:1234'],
  ['::', 'http://[::1]:11434'],
  ['box:99999', 'http://box:11434'],
  ['box:abc', 'http://box:11434'],
  ['https://box/sub/', 'https://box:443/sub'],
  ['http://box:1234/v1', 'http://box:1234'],
  ['box:1234/api/', 'http://box:1234'],
  [' "box:1234" ', 'http://box:1234'],
  ['ollama.com', 'https://ollama.com:443'],
])('%s is %s', (value, url) => {
  expect(parseOllamaHost(value)).toBe(url);
});

test.each(['ftp://box', 'my box', 'http://user:secret@box', 'box/?q'])('refuses %s', (value) => {
  expect(() => parseOllamaHost(value)).toThrow(/^OLLAMA_HOST (?!.*secret)/);
});

test('any text gives a URL that reads back as itself, or an input error', () => {
  const pieces = fc.array(
    fc.constantFrom('http://', 'box', ':', '80', '/', '[', ']', '::1', ' ', '"', '.', '%', 'é'),
  );
  const property = fc.property(pieces, (parts) => {
    let url: string;
    try {
      url = parseOllamaHost(parts.join(''));
    } catch (error) {
      return error instanceof InputError;
    }
    return URL.canParse(url) && new URL(parseOllamaHost(url)).host === new URL(url).host;
  });
  expect(() => fc.assert(property, { seed: 1, numRuns: 1000 })).not.toThrow();
});
