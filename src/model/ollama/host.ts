import { isIPv6 } from 'node:net';
import { InputError } from '../../base/errors.ts';

const DEFAULT_PORT = '11434';
const PORT_OF_SCHEME: Record<string, string> = { http: '80', https: '443' };

// OLLAMA_HOST is often a server's bind address, and Windows cannot dial a wildcard. "localhost"
// may resolve to ::1 while Ollama listens on IPv4.
const DIALABLE = new Map([
  ['', '127.0.0.1'],
  ['0.0.0.0', '127.0.0.1'],
  ['localhost', '127.0.0.1'],
  ['[::]', '[::1]'],
]);

/** The server's root URL, from OLLAMA_HOST as Ollama's own command line reads it. */
export function parseOllamaHost(value = ''): string {
  const refuse = (why: string): InputError =>
    new InputError(`OLLAMA_HOST ${why}.`, 'Write it as HOST:PORT, such as 127.0.0.1:11434.');
  let text = value
    .trim()
    .replace(/^["']+|["']+$/g, '')
    .trim();
  if (text === 'ollama.com') text = `https://${text}`;
  if (text.includes('@')) throw refuse('holds a user name or password, which is not supported');

  const [, named, authority = '', path = ''] = /^(?:(\w+):\/\/)?([^/]*)(.*)$/s.exec(text) ?? [];
  const scheme = named?.toLowerCase() ?? 'http';
  if (!Object.hasOwn(PORT_OF_SCHEME, scheme)) throw refuse(`is "${text}", which is not http`);

  const bracketed = isIPv6(authority) ? `[${authority}]` : authority;
  const [, host = '', typedPort = ''] = /^(\[.*\]|[^:]*):?(.*)$/s.exec(bracketed) ?? [];
  const isPort = /^\d+$/.test(typedPort) && Number(typedPort) <= 65535;
  const port = isPort ? typedPort : named ? PORT_OF_SCHEME[scheme] : DEFAULT_PORT;
  const prefix = path.replace(/\/+$/, '').replace(/\/(v1|api)$/, '');

  const url = `${scheme}://${DIALABLE.get(host.toLowerCase()) ?? host}:${port}${prefix}`;
  if (!URL.canParse(url) || /[\s?#]/.test(url)) throw refuse(`is "${text}", which is no address`);
  return url;
}
