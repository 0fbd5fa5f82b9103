import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { activity } from '../base/activity.ts';
import { messageOf } from '../base/errors.ts';
import { writeAtomically } from '../base/files/write-atomically.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { withoutKeys } from '../base/settings.ts';
import type { Catalogue } from '../trace/ask-once.ts';
import { askedOf, type CaseStanding, type Comparison, compareRuns } from './compare.ts';
import { type WordingChanges, wordingChanges } from './wording-changes.ts';

const VERSION = 1;

interface SavedRun {
  version: typeof VERSION;
  catalogue: Catalogue;
  verdicts: CaseStanding[];
}

export type SinceLastRun<Result> = WordingChanges & Comparison<Result>;

/** Runs are comparable when everything in `identity` is the same: the files, model and settings. */
export function lastRunFile(folder: string, identity: unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(identity)).digest('hex');
  return join(folder, 'lab', `${hash.slice(0, 16)}.json`);
}

export function compareWithLastRun<Result extends CaseStanding>(
  file: string,
  catalogue: Catalogue,
  results: Result[],
): SinceLastRun<Result> | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const saved = tryParseJson(readFileSync(file, 'utf8'));
    if (!isRecord(saved) || saved.version !== VERSION) return undefined;
    const last = saved as unknown as SavedRun;
    return { ...wordingChanges(last.catalogue, catalogue), ...compareRuns(last.verdicts, results) };
  } catch {
    return undefined; // A damaged file costs one comparison, and this run replaces it.
  }
}

export function saveRun(
  file: string,
  { instructions, tools }: Catalogue,
  results: CaseStanding[],
): void {
  const verdicts = results.map((result) => ({
    ...askedOf(result),
    outcome: { kind: result.outcome.kind },
  }));
  const saved: SavedRun = { version: VERSION, catalogue: { instructions, tools }, verdicts };
  try {
    writeAtomically(file, withoutKeys(JSON.stringify(saved)));
  } catch (error) {
    activity.emit('notice', `${messageOf(error)} The next run will have nothing to compare with.`);
  }
}
