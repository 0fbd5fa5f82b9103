import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { InputError } from './errors.ts';
import { readText } from './files/read-text.ts';

const GEMINI_KEY_NAMES = ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY'];
/** The settings that hold a model's key. No output or stored file gets their values. */
export const KEY_NAMES = [...GEMINI_KEY_NAMES, 'OPENAI_API_KEY', 'ANTHROPIC_API_KEY'];
export const SETTING_NAMES = [
  'MODEL',
  'MODEL_TIMEOUT',
  'MODEL_MAX_TOKENS',
  'TOOLSCHOOL_MODELS',
  'HF_ENDPOINT',
  'OLLAMA_HOST',
  'OLLAMA_CONTEXT_LENGTH',
  'GOOGLE_GEMINI_BASE_URL',
  'OPENAI_BASE_URL',
  'ANTHROPIC_BASE_URL',
  'QUERY_TO_RUN',
  'MCP_ENV',
  ...KEY_NAMES,
];
const DEFAULT_TIMEOUT_SECONDS = 120;
const MAX_TIMEOUT_SECONDS = 3600;

/** A setting's value. One that is blank counts as not set. */
export function setting(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** Lines as Windows shells leave them. dotenv would pass over each in silence. */
function withoutShellHabits(text: string): string {
  return (
    text
      // PowerShell 5's >> appends UTF-16 to a file that began as UTF-8.
      .replaceAll('\0', '')
      // cmd's echo keeps the quotes around a line.
      .replace(/^ *(?:set +)?"(\w+=.*)" *$/gim, '$1')
      .replace(/^ *(?:set +|\$env:)(?=\w+ *=)/gim, '')
  );
}

/** Loads a `.env` file, if there is one, and returns the names it holds. The environment wins. */
export function loadEnvFile(path: string): string[] | undefined {
  if (!existsSync(path)) return undefined;
  const { parse }: typeof import('dotenv') = createRequire(import.meta.url)('dotenv');
  const entries = Object.entries(parse(withoutShellHabits(readText(path)))).map(
    ([name, value]): [string, string] => [
      SETTING_NAMES.includes(name.toUpperCase()) ? name.toUpperCase() : name,
      value,
    ],
  );
  for (const [name, value] of entries) process.env[name] ||= value;
  return entries.map(([name]) => name);
}

export function modelTimeoutSeconds(): number {
  const text = setting('MODEL_TIMEOUT');
  const seconds = text === undefined ? DEFAULT_TIMEOUT_SECONDS : Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InputError(
    `MODEL_TIMEOUT is "${text}", which is not a usable number of seconds.`,
    `Give a number above 0 and up to ${MAX_TIMEOUT_SECONDS}, such as MODEL_TIMEOUT=240.`,
  );
}

/** A setting that counts tokens. */
export function wholeNumberSetting(name: string): number | undefined {
  const text = setting(name);
  if (text === undefined) return undefined;
  if (/^[1-9]\d{0,7}$/.test(text)) return Number(text);
  throw new InputError(
    `${name} is "${text}", which is not a usable number of tokens.`,
    `Give a whole number above 0, in digits alone, such as ${name}=16384.`,
  );
}

export function geminiKey(): string | undefined {
  return GEMINI_KEY_NAMES.map(setting).find(Boolean);
}

/** Everything that is printed or stored passes through here. */
export function withoutKeys(text: string): string {
  return KEY_NAMES.map(setting).reduce<string>(
    // A value of a few letters is no key, and hiding it would eat ordinary words.
    (safe, key) => (key && key.length >= 8 ? safe.replaceAll(key, '[key removed]') : safe),
    text,
  );
}
