import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { didYouMean } from '../base/nearest.ts';
import type { LabOptions } from './options.ts';

type NumberOption = 'repeat' | 'temperature' | 'concurrency' | 'shortlist' | 'min';

/** A command line gives its numbers as text. */
export type TypedOptions = Omit<LabOptions, NumberOption> &
  Partial<Record<NumberOption, number | string>>;

export type CheckedOptions = Omit<LabOptions, NumberOption> & Partial<Record<NumberOption, number>>;

/** An option as its user wrote it: `--first-call` on a command line, `firstCall` in code. */
export type OptionNamer = (option: keyof LabOptions) => string;

const OPTIONS: Record<keyof LabOptions, true> = {
  tools: true,
  cases: true,
  model: true,
  repeat: true,
  temperature: true,
  concurrency: true,
  hideNames: true,
  firstCall: true,
  odds: true,
  why: true,
  countTokens: true,
  fresh: true,
  shortlist: true,
  embeddingModel: true,
  min: true,
  baseline: true,
  updateBaseline: true,
  report: true,
  junit: true,
  signal: true,
};

/** The share that must pass, from 0 to 1. A bare number above 1 is a percentage. */
export function readMinimum(given: number | string, name: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(String(given).trim()) ?? [];
  const number = Number(digits);
  const share = percent || number > 1 ? number / 100 : number;
  if (share <= 1) return share;
  throw new InputError(
    `${name} is "${given}".`,
    'Give the share that must pass, such as 90% or 0.9.',
  );
}

function readTemperature(given: number | string, name: string): number {
  if (String(given).trim() && Number(given) >= 0 && Number(given) <= 2) return Number(given);
  throw new InputError(`${name} is "${given}".`, 'Give a number from 0 to 2.');
}

function wholeNumberUpTo(most: number): (given: number | string, name: string) => number {
  return (given, name) => {
    const number = Number(given);
    if (Number.isInteger(number) && number >= 1 && number <= most) return number;
    throw new InputError(`${name} is "${given}".`, `Give a whole number from 1 to ${most}.`);
  };
}

export function checkOptions(options: TypedOptions, nameOf: OptionNamer): CheckedOptions {
  const known = Object.keys(OPTIONS);
  for (const key of Object.keys(options)) {
    if (known.includes(key)) continue;
    activity.emit('notice', `lab() has no option "${key}". ${didYouMean(key, known)}`.trim());
  }
  const needs = (option: keyof LabOptions, other: keyof LabOptions, what: string): void => {
    if (!options[option] || options[other] !== undefined) return;
    throw new InputError(`${nameOf(option)} needs ${nameOf(other)}.`, `Add it, with ${what}.`);
  };
  needs('updateBaseline', 'baseline', 'the file to write, such as baseline.json');
  needs('embeddingModel', 'shortlist', 'the number of tools to offer, such as 5');

  const read = (option: NumberOption, reader: typeof readMinimum): number | undefined => {
    const given = options[option];
    return given === undefined || given === null ? undefined : reader(given, nameOf(option));
  };
  return {
    ...options,
    min: read('min', readMinimum),
    temperature: read('temperature', readTemperature),
    repeat: read('repeat', wholeNumberUpTo(FILE_LIMITS.repeats)),
    concurrency: read('concurrency', wholeNumberUpTo(FILE_LIMITS.concurrency)),
    shortlist: read('shortlist', wholeNumberUpTo(FILE_LIMITS.tools)),
  };
}
