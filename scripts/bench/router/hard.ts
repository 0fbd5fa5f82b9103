import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { parse, YAMLError } from 'yaml';
import { z } from 'zod';
import { InputError } from '../../../src/base/errors.ts';
import { readText } from '../../../src/base/files/read-text.ts';
import { createRouter, type Decision, RouterError } from '../../../src/router/index.ts';
import { MOST_MEGABYTES, SEE_THE_FORMAT, toolsSchema } from './cases.ts';
import { table } from './reports.ts';

const callSchema = z.object({
  tool: z.string(),
  args: z.record(z.string(), z.unknown()).optional(),
});
const caseSchema = z.object({
  catalogue: z.string(),
  group: z.string(),
  request: z.string(),
  replies: z.array(z.string()).default([]),
  right: z.array(callSchema),
});
const setSchema = z
  .object({
    now: z.iso.datetime({ local: true }),
    tuned: z.boolean().optional(),
    tools: z.record(z.string(), toolsSchema),
    cases: z.array(caseSchema).min(1),
  })
  .refine(({ tools, cases }) => cases.every(({ catalogue }) => Object.hasOwn(tools, catalogue)), {
    error: 'A case names a catalogue that is not in "tools"',
  });

export type HardSet = z.infer<typeof setSchema>;
type HardCase = HardSet['cases'][number];

export interface HardResult {
  /** Cases that were decided, and not as one of their `right` calls. */
  wrong: HardCase[];
  /** Cases of the group `plain`, which should be decided, and those of them that were not. */
  plain: HardCase[];
  undecided: HardCase[];
}

const OWN_FOLDER = fileURLToPath(new URL('hard', import.meta.url));

export function ownHardFiles(): string[] {
  return readdirSync(OWN_FOLDER).map((name) => join(OWN_FOLDER, name));
}

/** JSON is YAML too, so one parser reads both. */
export function readHardSet(file: string): HardSet {
  try {
    const set = setSchema.parse(parse(readText(file, MOST_MEGABYTES)));
    for (const tools of Object.values(set.tools)) createRouter(tools);
    return set;
  } catch (error) {
    if (error instanceof z.ZodError)
      throw new InputError(`${file} is no hard set:\n${z.prettifyError(error)}`, SEE_THE_FORMAT);
    if (error instanceof YAMLError || error instanceof RouterError)
      throw new InputError(`${file}: ${error.message}`, SEE_THE_FORMAT);
    throw error;
  }
}

export function measureHard({ now, tools, cases }: HardSet): HardResult {
  const outcomes = cases.map((each) => {
    const router = createRouter(tools[each.catalogue] ?? [], { now: () => new Date(now) });
    const decision = each.replies.reduce(router.answer, router.route(each.request));
    return { each, isDecided: decision.status === 'decided', isRight: isRight(decision, each) };
  });
  const plain = outcomes.filter(({ each }) => each.group === 'plain');
  return {
    wrong: outcomes.filter((it) => it.isDecided && !it.isRight).map(({ each }) => each),
    plain: plain.map(({ each }) => each),
    undecided: plain.filter(({ isDecided }) => !isDecided).map(({ each }) => each),
  };
}

function isRight(decision: Decision, { right }: HardCase): boolean {
  return right.some(
    ({ tool, args }) => tool === decision.tool && (!args || isDeepStrictEqual(args, decision.args)),
  );
}

/** The folder's hard.json, and the sets that come with the benchmark. */
export function hardReport(folder: string): string {
  const given = join(folder, 'hard.json');
  const files = [...ownHardFiles(), ...(existsSync(given) ? [given] : [])];
  const mistakes: string[] = [];
  const rows = files.map((file) => {
    const set = readHardSet(file);
    const { wrong, plain, undecided } = measureHard(set);
    const right = plain.filter((each) => !wrong.includes(each) && !undecided.includes(each));
    for (const { request, replies } of wrong)
      mistakes.push(`Wrong in ${basename(file)}: ${JSON.stringify([request, ...replies])}`);
    const tuned = set.tuned === undefined ? 'not stated' : set.tuned ? 'yes' : 'no';
    const decided = `${right.length} of ${plain.length}`;
    return [basename(file), tuned, `${set.cases.length}`, `${wrong.length}`, decided];
  });
  const head = ['Hard set', 'Tuned on', 'Cases', 'Wrongly decided', 'Plain ones decided'];
  const notice = existsSync(given) ? [] : [`${folder} has no hard.json.`];
  return [table(head, rows), '', ...mistakes, ...notice].join('\n');
}
