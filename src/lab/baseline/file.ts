import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { JSONSchema7 } from '@ai-sdk/provider';
import { z } from 'zod';
import { InputError } from '../../base/errors.ts';
import { parseJson } from '../../base/files/parse-json.ts';
import { readText } from '../../base/files/read-text.ts';
import { writeAtomically } from '../../base/files/write-atomically.ts';
import { isRecord, sortedJson, tryParseJson } from '../../base/json.ts';
import { FILE_LIMITS } from '../../base/limits.ts';
import { shortPath } from '../../base/paths.ts';
import { withoutKeys } from '../../base/settings.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import type { LabResult } from '../ask-cases.ts';
import { labelOf } from '../compare.ts';
import type { LabRun } from '../run-lab.ts';
import { hasVerdict } from '../summary.ts';

const FORMAT = 'toolschool-baseline';
const VERSION = 1;

const args = z.record(z.string(), z.unknown()).optional();
const name = z.string().nullable();

const baselineCase = z
  .object({
    request: z.string(),
    /** A digest, which tells one conversation from another without repeating it. */
    history: z.string().optional(),
    tool: z.union([name, z.array(name)]).optional(),
    args,
    calls: z.array(z.object({ tool: z.string(), args })).optional(),
    ask: z.boolean().optional(),
    passed: z.int().min(0),
    of: z.int().min(1).max(FILE_LIMITS.repeats),
  })
  .refine(({ passed, of }) => passed <= of);

const baselineRun = z.object({
  model: z.string(),
  settings: z.record(z.string(), z.unknown()),
  instructions: z.string().optional(),
  tools: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      inputSchema: z.custom<JSONSchema7>(isRecord),
    }),
  ),
  cases: z.array(baselineCase),
});

const baseline = z.object({ runs: z.array(baselineRun).min(1) });

export type BaselineCase = z.infer<typeof baselineCase>;
export type BaselineRun = z.infer<typeof baselineRun>;
export type Baseline = z.infer<typeof baseline>;

/** Equal for two entries of the same case, however they fared. */
export function identityOf({ passed: _passed, of: _of, ...asked }: BaselineCase): string {
  return withoutKeys(sortedJson([asked.request, asked]));
}

export function entryOf(result: LabResult, repeat: number): BaselineCase {
  const { request, history, passes } = result;
  const digest = history && createHash('sha256').update(sortedJson(history)).digest('hex');
  const label = JSON.parse(sortedJson(labelOf(result)));
  const { tool, args, calls, ask } = label;
  return {
    request,
    history: digest?.slice(0, 12),
    tool,
    args,
    calls,
    ask,
    passed: passes,
    of: repeat,
  };
}

/** It holds no time, path or reply, and its cases are sorted, so only a real change shows in a diff. */
export function baselineRunOf(run: LabRun, { instructions, tools }: Catalogue): BaselineRun {
  const entries = run.results.filter(hasVerdict).map((result) => entryOf(result, run.repeat));
  // Of a case that is given twice, the worse result is kept.
  const unique = new Map(
    entries.sort((a, b) => b.passed - a.passed).map((entry) => [identityOf(entry), entry]),
  );
  return {
    model: run.source.id,
    settings: run.conditions,
    instructions,
    tools: tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    cases: [...unique].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry),
  };
}

export function writeBaseline(path: string, runs: BaselineRun[]): void {
  const sorted = runs.toSorted((a, b) => (a.model < b.model ? -1 : 1));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, runs: sorted }, null, 2);
  writeAtomically(path, `${withoutKeys(text)}\n`);
}

/** A baseline that is missing or damaged, which writing a new one would mend. */
export class NoBaseline extends InputError {}

export function readBaseline(path: string, update = '--update-baseline'): Baseline {
  const name = shortPath(path);
  const text = existsSync(path) ? readText(path, FILE_LIMITS.baselineMegabytes) : '';
  if (!text.trim()) {
    throw new NoBaseline(
      `There is no baseline in ${name}.`,
      `Run once with ${update} to write it, and commit the file.`,
    );
  }
  if (!/"format":\s*"toolschool-baseline"/.test(text)) {
    throw new InputError(`${name} is not a baseline.`, 'Name one, or a new file to write.');
  }
  const damaged = (why: string): NoBaseline =>
    new NoBaseline(
      `The baseline ${name} is damaged: ${why}.`,
      `Restore it from git, or write it again with ${update}.`,
    );
  if (tryParseJson(text) === undefined) {
    throw damaged(/^<{7} /m.test(text) ? 'it has a merge conflict' : 'it is not valid JSON');
  }
  const { value } = parseJson(text, name);
  const { version } = Object(value);
  if (version !== VERSION) {
    throw new InputError(
      `The baseline ${name} is of version ${version}, and this Tool School reads version ${VERSION}.`,
      'Update Tool School, or delete the file and write it again.',
    );
  }
  const { data, error } = baseline.safeParse(value);
  if (!data) throw damaged(`${error.issues[0]?.path.join('.')} is not as the lab wrote it`);
  return data;
}
