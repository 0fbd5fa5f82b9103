import { z } from 'zod';
import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { asText } from '../base/json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { didYouMean } from '../base/nearest.ts';
import { shorten } from '../base/phrases.ts';
import type { ToolSources } from '../tools/load-tools.ts';
import type { LabOptions } from './input.ts';

// A command line gives its numbers as text.
const DECIMAL = /^\s*(\d+\.?\d*|\.\d+)\s*$/;
const asNumber = (given: unknown): unknown => (DECIMAL.test(String(given)) ? Number(given) : given);
const asList = (given: unknown): unknown[] => [given].flat();

/** A bare number above 1 is a percentage too. */
function asShare(given: unknown): unknown {
  const number = asNumber(String(given).replace(/%\s*$/, ''));
  return typeof number === 'number' && (number > 1 || String(given).includes('%'))
    ? number / 100
    : number;
}

function wholeNumberUpTo(most: number): z.ZodType<number> {
  const fix = `Give a whole number from 1 to ${most}.`;
  return z.preprocess(asNumber, z.int(fix).min(1, fix).max(most, fix));
}

function numberUpTo(most: number, read: typeof asNumber, fix: string): z.ZodType<number> {
  return z.preprocess(read, z.number(fix).min(0, fix).max(most, fix));
}

const flag = z.boolean('Give true or false.').default(false);
const path = z.string('Give it a path.').regex(/\S/, 'Give it a path.');
const sources = z.custom<ToolSources>((given) => given !== undefined, 'Give it the tools to test.');

const outputs = z.object({
  junit: path.optional(),
  report: z.preprocess(asList, z.array(path)).default([]),
});

const all = outputs.extend({
  tools: sources,
  versus: z.preprocess(asList, z.array(sources)).default([]),
  cases: z.unknown().optional(),
  only: z.string('Give it some text.').regex(/\S/, 'Give it some text.').optional(),
  model: z.preprocess(asList, z.array(z.unknown())).default([]),
  repeat: wholeNumberUpTo(FILE_LIMITS.repeats).default(1),
  temperature: numberUpTo(2, asNumber, 'Give a number from 0 to 2.').optional(),
  concurrency: wholeNumberUpTo(FILE_LIMITS.concurrency).optional(),
  hideNames: flag,
  firstCall: flag,
  odds: flag,
  why: flag,
  countTokens: flag,
  fresh: flag,
  shortlist: wholeNumberUpTo(FILE_LIMITS.tools).optional(),
  embeddingModel: z.custom<LabOptions['embeddingModel']>().optional(),
  min: numberUpTo(1, asShare, 'Give the share that must pass, such as 90% or 0.9.').optional(),
  baseline: path.optional(),
  updateBaseline: flag,
  record: path.optional(),
  replay: path.optional(),
  signal: z.custom<AbortSignal>().optional(),
} satisfies Record<Exclude<keyof LabOptions, 'junit' | 'report'>, z.ZodType>);

export type OptionName = keyof LabOptions;
export type OutputOptions = z.infer<typeof outputs>;
/** What the command and `lab()` were given, checked. */
export type RunOptions = z.infer<typeof all> & { isCommand: boolean };

const NEEDS: [OptionName, OptionName, string][] = [
  ['updateBaseline', 'baseline', 'the file to write, such as baseline.json'],
  ['embeddingModel', 'shortlist', 'the number of tools to offer, such as 5'],
];
const CLASHES: [OptionName, OptionName, string][] = [
  ['replay', 'record', 'A recording is made from a live model'],
  ['replay', 'embeddingModel', 'A replay contacts no model'],
  ['only', 'record', 'The file would lose the other cases'],
  ['only', 'updateBaseline', 'The file would lose the other cases'],
  ['versus', 'baseline', 'A baseline holds one version of the tools'],
];

/** An option as its user wrote it: `--first-call` on a command line, `firstCall` in code. */
export function nameOfOption(option: OptionName, { isCommand }: { isCommand: boolean }): string {
  if (!isCommand) return `the option ${option}`;
  if (option === 'cases') return 'CASES';
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function parse<Parsed>(schema: z.ZodType<Parsed>, given: object, isCommand: boolean): Parsed {
  const present = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const { data, error } = schema.safeParse(present);
  if (!error) return data;
  const [
    {
      path: [option],
      message,
    },
  ] = error.issues as [z.core.$ZodIssue];
  const name = nameOfOption(option as OptionName, { isCommand });
  throw new InputError(`${name} is "${shorten(asText(present[String(option)]), 60)}".`, message);
}

/** These come first, so that a report can say that another option was wrong. */
export function parseOutputOptions(given: object, isCommand: boolean): OutputOptions {
  return parse(outputs, given, isCommand);
}

export function parseOptions(given: object, isCommand: boolean): RunOptions {
  const known = Object.keys(all.shape);
  for (const key of Object.keys(given).filter((each) => !known.includes(each))) {
    // A check that was asked for must not go missing behind a notice.
    if (key === 'never' || key === 'results') {
      throw new InputError(
        `lab() has no option "${key}".`,
        `Write cases: { ${key}: …, cases: […] }`,
      );
    }
    activity.emit('notice', `lab() has no option "${key}". ${didYouMean(key, known)}`.trim());
  }
  const options = { ...parse(all, given, isCommand), isCommand };
  const has = (option: OptionName): boolean => [options[option]].flat().some(Boolean);
  const name = (option: OptionName): string => nameOfOption(option, options);
  for (const [option, other, what] of NEEDS) {
    if (!has(option) || has(other)) continue;
    throw new InputError(`${name(option)} needs ${name(other)}.`, `Add it, with ${what}.`);
  }
  for (const [option, other, why] of CLASHES) {
    if (!has(option) || !has(other)) continue;
    throw new InputError(
      `${name(option)} cannot go with ${name(other)}.`,
      `${why}. Give one or the other.`,
    );
  }
  return options;
}
