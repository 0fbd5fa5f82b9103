import { activity } from '../../base/activity.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import type { ReportExtras } from '../report-of.ts';
import type { LabRun } from '../run-lab.ts';
import { compareWithBaseline, runToCompare } from './compare.ts';
import { type Baseline, baselineRunOf, NoBaseline, readBaseline, writeBaseline } from './file.ts';

/** A baseline file, for the length of one command. */
export interface BaselineGuard {
  /** Throws unless there is something to compare these models with. */
  expect(models: string[]): void;
  compare(run: LabRun, catalogue: Catalogue): ReportExtras;
  /** Writes the file, if that was asked for. */
  finish(runs: LabRun[], catalogue: Catalogue): void;
}

function readIfAny(path: string): Baseline | undefined {
  try {
    return readBaseline(path);
  } catch (error) {
    if (error instanceof NoBaseline) return undefined;
    throw error;
  }
}

/** An update is compared too, so that whoever makes it sees what they accept. */
function updating(path: string): BaselineGuard {
  const old = readIfAny(path)?.runs ?? [];
  return {
    expect() {},
    compare(run, catalogue) {
      const before = old.find(({ model }) => model === run.source.id);
      const comparison = before && compareWithBaseline(before, run, catalogue);
      return { comparison, baselineUpdated: true };
    },
    finish(runs, catalogue) {
      writeBaseline(
        path,
        runs.map((run) => baselineRunOf(run, catalogue)),
      );
      for (const { model } of old) {
        if (runs.some(({ source }) => source.id === model)) continue;
        activity.emit('notice', `The baseline no longer holds its run on ${model}.`);
      }
    },
  };
}

export function openBaseline(path: string, isUpdate: boolean, updateOption: string): BaselineGuard {
  if (isUpdate) return updating(path);
  const baseline = readBaseline(path, updateOption);
  return {
    expect(models) {
      for (const model of models) runToCompare(baseline, model);
    },
    compare: (run, catalogue) => ({
      comparison: compareWithBaseline(runToCompare(baseline, run.source.id), run, catalogue),
    }),
    finish() {},
  };
}
