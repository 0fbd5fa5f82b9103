// The last run on this machine is a baseline that nobody has to ask for, and that fails nothing.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { activity } from '../../base/activity.ts';
import { messageOf } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files/write-atomically.ts';
import { withoutKeys } from '../../base/settings.ts';
import { labFolder, pathAsTyped } from '../../base/workspace.ts';
import type { Case } from '../../cases/case.ts';
import { hasVerdict, isPass, type Outcome } from '../../judge/outcome.ts';
import type { RunOptions } from '../options.ts';
import type { LabCase } from '../report.ts';
import { type LabRun, samplingFor } from '../run-entrant.ts';
import { type Comparison, compareRuns } from './compare.ts';
import { questionOf, type StoredRun, storedRun, storedRunOf } from './file.ts';

const VERSION = 2;

type FirstVerdict = Omit<LabCase, 'outcome'> & { outcome: Outcome };

/** Version 1 held each case under the names that `--json` has, and only whether it passed. */
function migrate(saved: { catalogue: object; verdicts: FirstVerdict[] }, repeat: number): unknown {
  const cases = saved.verdicts.filter(hasVerdict).map((verdict) => {
    const { request, history, expected, expectedAny, expectedCalls: calls } = verdict;
    const label = {
      tool: expectedAny ?? expected,
      args: verdict.expectedArgs,
      ask: verdict.expectedAsk,
    };
    const each: Case = { request, history, ...(calls ? { calls } : label) };
    return { ...questionOf(each), passed: isPass(verdict) ? repeat : 0, of: repeat };
  });
  return { model: '', settings: {}, ...saved.catalogue, cases };
}

function readLastRun(file: string, repeat: number): StoredRun | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    if (saved.version === 1) return storedRun.parse(migrate(saved, repeat));
    return storedRun.extend({ version: z.literal(VERSION) }).parse(saved);
  } catch {
    return undefined; // A damaged file costs one comparison, and this run replaces it.
  }
}

/** Named by the files, the model and the settings. What is given in code has no name, and so no last run. */
function fileFor({ entrant, settings }: LabRun, options: RunOptions): string | undefined {
  const { cases = '', hideNames, repeat, temperature, only } = options;
  const { given, tools, connection } = entrant;
  const sources = [given].flat();
  if (typeof cases !== 'string' || sources.some((source) => typeof source !== 'string'))
    return undefined;
  const names =
    sources.length === 1 && tools.file ? [tools.file] : [...(tools.files ?? []), ...sources];
  // Version 1 named its runs by the first five, so later settings count only when set.
  const sameness = [
    [...names, cases && resolve(pathAsTyped(cases))],
    ...[
      connection.source.id,
      hideNames,
      repeat,
      temperature ?? samplingFor(connection.source, repeat),
    ],
    ...[settings.firstCall, settings.shortlist, settings.search, only].filter(Boolean),
  ];
  const hash = createHash('sha256').update(JSON.stringify(sameness)).digest('hex');
  return join(labFolder(), 'lab', `${hash.slice(0, 16)}.json`);
}

/** Compares a run with the last of its kind, and saves it in that one's place. */
export function compareWithLastRun(run: LabRun, options: RunOptions): Comparison | undefined {
  const file = fileFor(run, options);
  if (!file) return undefined;
  const last = readLastRun(file, options.repeat);
  try {
    writeAtomically(file, withoutKeys(JSON.stringify({ version: VERSION, ...storedRunOf(run) })));
  } catch (error) {
    activity.emit('notice', `${messageOf(error)} The next run will have nothing to compare with.`);
  }
  return last && compareRuns(last, run);
}
