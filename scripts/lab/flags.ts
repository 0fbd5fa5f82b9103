import { InputError } from '../../src/base/errors.ts';

export const LAB_FLAGS = {
  model: { value: 'MODEL', repeats: true, help: 'As the MODEL setting. Give it twice to compare' },
  why: { help: 'Explain up to five misroutes, by changing one thing at a time' },
  odds: { help: 'Show the chance of each tool (Ollama only)' },
  'hide-names': { help: 'Send neutral names, so that the descriptions alone decide' },
  repeat: { value: 'N', help: 'Sample each request N times, and give intervals' },
  temperature: { value: 'T', help: 'On Ollama it is otherwise 0, or 0.8 with --repeat' },
  'count-tokens': { help: "Count each tool's tokens instead of estimating (Ollama only)" },
  fresh: { help: 'Ask the model again, and leave the cache as it is' },
  min: { value: 'PERCENT', help: 'Exit with 0 when at least this share passes: 90% or 0.9' },
  json: { help: 'Print the result as one JSON object' },
  junit: { value: 'FILE', help: 'Also write the result as JUnit XML' },
} as const;

/** The share that must pass, from 0 to 1. A bare number above 1 is a percentage. */
export function readMinimum(text = '100%'): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text.trim()) ?? [];
  const number = Number(digits);
  const share = percent || number > 1 ? number / 100 : number;
  if (share <= 1) return share;
  throw new InputError(`--min is "${text}".`, 'Give the share that must pass, such as 90% or 0.9.');
}

export function readTemperature(text?: string): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() && Number(text) >= 0 && Number(text) <= 2) return Number(text);
  throw new InputError(`--temperature is "${text}".`, 'Give a number from 0 to 2.');
}
