// A run as it is stored, in a baseline or as the last run on this machine.
import { createHash } from 'node:crypto';
import type { JSONSchema7 } from '@ai-sdk/provider';
import { z } from 'zod';
import { isRecord, sortedJson } from '../../base/json.ts';
import { FILE_LIMITS } from '../../base/limits.ts';
import { withoutKeys } from '../../base/settings.ts';
import type { CallStep, Case, TaskStep } from '../../cases/case.ts';
import { titleOf } from '../../cases/history.ts';
import { hasLabel } from '../../cases/label.ts';
import { hasVerdict, isPass } from '../../judge/outcome.ts';
import { toolCallsOf } from '../../trace/trace.ts';
import type { CaseResult, Sample } from '../run-cases.ts';
import type { LabRun } from '../run-entrant.ts';
import { readStoredFile, type StoredKind } from '../stored-file.ts';

const args = z.record(z.string(), z.unknown()).optional();
const name = z.string().nullable();

const storedCase = z
  .object({
    request: z.string(),
    /** A digest, which tells one conversation from another without repeating it. */
    history: z.string().optional(),
    tool: z.union([name, z.array(name)]).optional(),
    args,
    calls: z.array(z.object({ tool: z.string(), args })).optional(),
    ask: z.boolean().optional(),
    steps: z.array(z.custom<TaskStep>(isRecord)).optional(),
    passed: z.int().min(0),
    of: z.int().min(1).max(FILE_LIMITS.repeats),
    /** Each way in which it failed, as in "listOrders, cancelOrder (wrong-tool)". Version 1 has none. */
    paths: z.array(z.string()).optional(),
  })
  .refine(({ passed, of }) => passed <= of);

export const storedTools = z.array(
  z.object({
    name: z.string(),
    description: z.string(),
    inputSchema: z.custom<JSONSchema7>(isRecord),
  }),
);

export const storedRun = z.object({
  model: z.string(),
  settings: z.record(z.string(), z.unknown()),
  instructions: z.string().optional(),
  tools: storedTools,
  cases: z.array(storedCase),
});

export type StoredCase = z.infer<typeof storedCase>;
export type StoredRun = z.infer<typeof storedRun>;
export type StoredQuestion = Omit<StoredCase, 'passed' | 'of' | 'paths'>;

export const BASELINE_FILE: StoredKind<{ runs: StoredRun[] }> = {
  noun: 'baseline',
  version: 2,
  schema: z.object({ runs: z.array(storedRun).min(1) }),
};

export function readBaseline(path: string, update = '--update-baseline'): { runs: StoredRun[] } {
  return readStoredFile(path, BASELINE_FILE, update);
}

/** The order of a label's list means nothing. */
function sorted<Item>(list: Item[]): Item[] {
  return list.toSorted((a, b) => (sortedJson(a) < sortedJson(b) ? -1 : 1));
}

function withoutResults(step: TaskStep): TaskStep {
  if ('calls' in step) return { calls: step.calls.map(withoutResults) as CallStep[] };
  return 'tool' in step ? { ...step, result: undefined } : step;
}

/** What a case asks and expects. Its results and its `never` can change, and it is still the same case. */
export function questionOf(each: Case): StoredQuestion {
  const { history, tool, args, calls, ask, steps } = each;
  return {
    request: titleOf(each),
    history: history && createHash('sha256').update(sortedJson(history)).digest('hex').slice(0, 12),
    tool: Array.isArray(tool) ? sorted(tool) : tool,
    args: args && Object.keys(args).length > 0 ? args : undefined,
    calls: calls && sorted(calls),
    ask: ask || undefined,
    steps: steps?.map(withoutResults),
  };
}

/** Equal for two entries of the same case, however they fared. */
export function keyOfCase({
  request,
  history,
  tool,
  args,
  calls,
  ask,
  steps,
}: StoredQuestion): string {
  const label = [history, tool === undefined || [tool], args, calls, ask, steps];
  return withoutKeys(JSON.stringify(request) + sortedJson(label));
}

function pathOf({ trace, outcome }: Sample): string {
  const replies = trace.steps.map((step) => toolCallsOf({ steps: [step] }).map(({ name }) => name));
  return `${replies.map((names) => names.sort().join(' and ') || 'reply').join(', ')} (${outcome.kind})`;
}

export function entryOf({ case: each, samples }: CaseResult): StoredCase {
  const failures = samples.filter((sample) => !isPass(sample));
  return {
    ...questionOf(each),
    passed: samples.length - failures.length,
    of: samples.length,
    paths: failures.length > 0 ? [...new Set(failures.map(pathOf))].sort() : undefined,
  };
}

/** It holds no time, file name or reply, and its cases are sorted, so only a real change shows in a diff. */
export function storedRunOf({
  entrant: { connection, tools },
  settings,
  results,
}: LabRun): StoredRun {
  const entries = results
    .filter((result) => hasLabel(result.case) && hasVerdict(result))
    .map(entryOf);
  // Of a case that is given twice, the worse result is kept.
  const unique = new Map(
    entries.sort((a, b) => b.passed - a.passed).map((entry) => [keyOfCase(entry), entry]),
  );
  return {
    model: connection.source.id,
    settings,
    instructions: tools.instructions,
    tools: tools.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    })),
    cases: [...unique].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry),
  };
}
