import { resolve } from 'node:path';
import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { labFolder, pathAsTyped } from '../base/workspace.ts';
import type { CaseFile } from '../cases/case.ts';
import { hasLabel } from '../cases/label.ts';
import { checkCases, readCaseFile } from '../cases/read-cases.ts';
import { preload } from '../model/providers.ts';
import { type OpenTools, openTools } from '../tools/load-tools.ts';
import type { BaselineGuard } from './baseline/guard.ts';
import {
  type CheckedOptions,
  checkOptions,
  type OptionNamer,
  type TypedOptions,
} from './check-options.ts';
import { connectAll, type WantedModel, wantedModels } from './models.ts';
import { checkOutputs, writeReports } from './output-files.ts';
import type { LabReport } from './report.ts';
import { reportOf } from './report-of.ts';
import { type LabRun, runLab } from './run-lab.ts';
import { findShortlists } from './shortlist.ts';

/** What differs between the command and `lab()`. */
export interface SuiteCaller {
  nameOf: OptionNamer;
  /** Takes the place of `runLab`, to show progress. */
  run?: typeof runLab;
  /** Called as each model ends. */
  onReport?(report: LabReport, run: LabRun): void;
}

function casesFor({ cases }: CheckedOptions, tools: OpenTools, nameOf: OptionNamer): CaseFile {
  if (typeof cases === 'string') return readCaseFile(cases, tools.tools);
  if (Array.isArray(cases)) return { cases: checkCases(cases, tools.tools) };
  if (cases === undefined && tools.cases?.length) return { cases: tools.cases };
  throw new InputError(
    `lab needs ${nameOf('cases')}: requests, each with the tool that it should reach.`,
    'Give a file with the columns request and tool. "toolschool cases TOOLS" writes a first one.',
  );
}

function requireLabels(options: CheckedOptions, { cases }: CaseFile, nameOf: OptionNamer): void {
  const gate = (['baseline', 'min'] as const).find((option) => options[option]);
  if (!gate || cases.some(hasLabel)) return;
  throw new InputError(
    `No case has a label, so ${nameOf(gate)} has nothing to judge.`,
    'Give each request the tool that it should reach.',
  );
}

/** Tools and cases that are given in code have no name, so there is no last run of them. */
function identityOf(
  { tools, cases }: CheckedOptions,
  { file, files = [] }: OpenTools,
): string[] | undefined {
  const sources = [tools].flat();
  if (Array.isArray(cases) || !sources.every((source) => typeof source === 'string'))
    return undefined;
  const names = sources.length === 1 && file ? [file] : [...files, ...sources];
  return [...names, typeof cases === 'string' ? resolve(pathAsTyped(cases)) : ''];
}

async function baselineFor(
  options: CheckedOptions,
  nameOf: OptionNamer,
): Promise<BaselineGuard | undefined> {
  const { baseline, updateBaseline = false } = options;
  if (baseline === undefined) return undefined;
  const { openBaseline } = await import('./baseline/guard.ts');
  return openBaseline(pathAsTyped(baseline), updateBaseline, nameOf('updateBaseline'));
}

/** A search finds the tools that an agent holds back, too. */
function toolsInReach(
  open: OpenTools,
  { shortlist }: CheckedOptions,
  nameOf: OptionNamer,
): OpenTools {
  const { deferredTools = [] } = open;
  if (shortlist && deferredTools.length > 0) {
    activity.emit('notice', `With ${nameOf('shortlist')}, the search covers those tools too.`);
    return { ...open, tools: [...open.tools, ...deferredTools] };
  }
  if (open.tools.length > 0) return open;
  throw new InputError(
    'Every tool of the agent has deferLoading, so a model is offered none.',
    `To search among them, add ${nameOf('shortlist')}.`,
  );
}

async function runOn(
  open: OpenTools,
  models: WantedModel[],
  options: CheckedOptions,
  { nameOf, run = runLab, onReport }: SuiteCaller,
): Promise<LabReport[]> {
  // Only a lesson brings cases of its own.
  const isLesson = open.cases !== undefined && [options.tools].flat().length === 1;
  const tools = { ...toolsInReach(open, options, nameOf), isLesson };
  const file = casesFor(options, tools, nameOf);
  requireLabels(options, file, nameOf);
  const casesPath = typeof options.cases === 'string' ? [pathAsTyped(options.cases)] : [];
  checkOutputs(options, [...(tools.files ?? []), ...casesPath], nameOf);
  const baseline = await baselineFor(options, nameOf);
  const connections = await connectAll(models, tools);
  baseline?.expect(connections.map(({ source }) => source.id));

  const { shortlist, min } = options;
  const settings = {
    ...options,
    shortlists: shortlist
      ? await findShortlists(tools.tools, file.cases, shortlist, options)
      : undefined,
    stateFolder: labFolder(),
    identity: identityOf(options, tools),
  };
  const runs: LabRun[] = [];
  const reports: LabReport[] = [];
  for (const connection of connections) {
    const done = await run(connection, tools, file.cases, settings);
    const report = reportOf(done, { note: file.note, min, ...baseline?.compare(done, tools) });
    reports.push(report);
    // Written before the last report is shown, which says that it has been.
    if (runs.push(done) === connections.length) baseline?.finish(runs, tools);
    onReport?.(report, done);
  }
  return reports;
}

/** The whole of the lab, for the command and for `lab()`: it reads, asks, compares and writes. */
export async function runSuite(given: TypedOptions, caller: SuiteCaller): Promise<LabReport> {
  const options = checkOptions(given, caller.nameOf);
  const models = wantedModels(options.model, caller.nameOf('model'));
  for (const model of models) if (model !== 'agent' && !('doGenerate' in model)) preload(model);
  const tools = await openTools(options.tools);
  const reports = await runOn(tools, models, options, caller).finally(() => tools.close());
  await writeReports(options, reports);
  const [first] = reports as [LabReport];
  if (reports.length === 1) return first;
  return { ...first, ok: reports.every(({ ok }) => ok), models: reports };
}
