import { activity } from '../../base/activity.ts';
import { InputError } from '../../base/errors.ts';
import { sortedJson } from '../../base/json.ts';
import { pathAsTyped } from '../../base/workspace.ts';
import type { Entrant } from '../entrants.ts';
import { nameOfOption, type RunOptions } from '../options.ts';
import type { LabRun } from '../run-entrant.ts';
import { readBeforeReplacing, writeStoredFile } from '../stored-file.ts';
import { type Comparison, compareRuns } from './compare.ts';
import { BASELINE_FILE, readBaseline, type StoredRun, storedRunOf } from './file.ts';

/** A baseline file, for the length of one command. */
export interface BaselineGuard {
  /** Throws unless there is something to compare these with. */
  expect(entrants: Entrant[]): void;
  compare(run: LabRun): { comparison?: Comparison; baselineUpdated?: true };
  /** Writes the file, if that was asked for. */
  finish(runs: LabRun[]): void;
}

const modelOfRun = ({ entrant }: Pick<LabRun, 'entrant'>): string => entrant.connection.source.id;

function compareNoting(before: StoredRun, run: LabRun): Comparison {
  const [was, is] = [
    [before.model, before.settings],
    [modelOfRun(run), run.settings],
  ].map(([model, settings]) => `${model} ${sortedJson(settings)}`.replace(/ \{\}$/, ''));
  if (was !== is)
    activity.emit('notice', `The baseline was made on ${was}, and this run on ${is}.`);
  return compareRuns(before, run);
}

/** An update is compared too, so that whoever makes it sees what they accept. */
function updating(path: string): BaselineGuard {
  const old = readBeforeReplacing(path, BASELINE_FILE)?.runs ?? [];
  return {
    expect() {},
    compare(run) {
      const missed = run.results.find(({ outcome }) => outcome.kind === 'not-recorded')?.outcome;
      if (missed)
        throw new InputError(
          `The baseline is not written. ${missed.happened}`,
          missed.advice ?? '',
        );
      const before = old.find(({ model }) => model === modelOfRun(run));
      return { comparison: before && compareNoting(before, run), baselineUpdated: true };
    },
    finish(done) {
      const runs = done.map(storedRunOf).sort((a, b) => (a.model < b.model ? -1 : 1));
      writeStoredFile(path, BASELINE_FILE, { runs });
      for (const { model } of old.filter(({ model }) => !done.map(modelOfRun).includes(model))) {
        activity.emit('notice', `The baseline no longer holds its run on ${model}.`);
      }
    },
  };
}

/** `isChosen` tells the requests that this run is about, so that the others do not count as gone. */
export function openBaseline(
  options: RunOptions,
  isChosen: (request: string) => boolean,
): BaselineGuard | undefined {
  if (options.baseline === undefined) return undefined;
  const path = pathAsTyped(options.baseline);
  if (options.updateBaseline) return updating(path);
  const { runs } = readBaseline(path, nameOfOption('updateBaseline', options));

  // A file of one run stands for any model, since a change of model is a change to test.
  function runFor(model: string): StoredRun {
    const run = runs.length === 1 ? runs[0] : runs.find((each) => each.model === model);
    if (run) return { ...run, cases: run.cases.filter(({ request }) => isChosen(request)) };
    throw new InputError(
      `The baseline has no run on ${model}.`,
      `Name one of its models: ${runs.map((each) => each.model).join(', ')}`,
    );
  }
  return {
    expect(entrants) {
      for (const entrant of entrants) runFor(modelOfRun({ entrant }));
    },
    compare: (run) => ({ comparison: compareNoting(runFor(modelOfRun(run)), run) }),
    finish() {},
  };
}
