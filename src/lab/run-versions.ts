import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import type { Case, CaseFile } from '../cases/case.ts';
import { titleOf } from '../cases/history.ts';
import { callsOfStep, hasLabel } from '../cases/label.ts';
import { checkCases, readCaseFile } from '../cases/read-cases.ts';
import type { OpenTools } from '../tools/load-tools.ts';
import { openBaseline } from './baseline/guard.ts';
import { compareWithLastRun } from './baseline/last-run.ts';
import { openContest, type ToolsVersion } from './entrants.ts';
import { nameOfOption, type RunOptions } from './options.ts';
import type { LabReport } from './report.ts';
import { reportOf } from './reports/report-of.ts';
import { type LabRun, runEntrant } from './run-entrant.ts';

export interface RunWatcher {
  /** Takes the place of `runEntrant`, to show progress. */
  run?: typeof runEntrant;
  /** Called as each entrant ends. */
  onReport?(report: LabReport): void;
}

/** A search finds the tools that an agent holds back, too. */
function toolsInReach(open: OpenTools, options: RunOptions): OpenTools {
  const { deferredTools = [] } = open;
  const shortlist = nameOfOption('shortlist', options);
  if (options.shortlist && deferredTools.length > 0) {
    activity.emit(
      'notice',
      `With ${shortlist}, the search covers the tools that the agent holds back too.`,
    );
    return { ...open, tools: [...open.tools, ...deferredTools], deferredTools: [] };
  }
  if (open.tools.length > 0 || open.loop?.shapesFirstCall) return open;
  throw new InputError(
    'Every tool of the agent has deferLoading, so a model is offered none.',
    `To search among them, add ${shortlist}.`,
  );
}

/** The cases may name a tool that only one of the versions has. */
function casesFor(versions: ToolsVersion[], options: RunOptions): CaseFile {
  const { cases } = options;
  const tools = versions
    .toReversed()
    .flatMap(({ tools }) => [...tools.tools, ...(tools.deferredTools ?? [])]);
  if (typeof cases === 'string') return readCaseFile(cases, tools);
  if (cases !== undefined) return checkCases(cases, tools);
  const own = versions[0]?.tools.cases;
  if (own?.length) return { cases: own };
  throw new InputError(
    `lab needs ${nameOfOption('cases', options)}: requests, each with the tool that it should reach.`,
    'Give a file with the columns request and tool. "toolschool cases TOOLS" writes a first one.',
  );
}

/** Stops a run that could not check what it is asked to. */
function checkRunnable(cases: Case[], versions: ToolsVersion[], options: RunOptions): void {
  if (cases.length === 0) {
    throw new InputError(
      `No request holds "${options.only}".`,
      `Give ${nameOfOption('only', options)} a few words of the request to rerun.`,
    );
  }
  const gate = (['baseline', 'min'] as const).find((option) => options[option]);
  if (gate && !cases.some(hasLabel)) {
    throw new InputError(
      `No case has a label, so ${nameOfOption(gate, options)} has nothing to judge.`,
      'Give each request the tool that it should reach.',
    );
  }
  const guarded = cases.find(({ steps }) =>
    steps?.flatMap(callsOfStep).some(({ approval }) => approval),
  );
  if (guarded && versions.some(({ tools }) => !tools.handlers)) {
    throw new InputError(
      `"${titleOf(guarded)}" expects an approval, and a catalogue or a server does not say which calls need one.`,
      'Give the agent as TOOLS, alone or beside them. Or remove the approval from the step.',
    );
  }
}

/** Reads the cases, and runs them on each version of the tools and each model. */
export async function runVersions(
  opened: ToolsVersion[],
  options: RunOptions,
  caller: RunWatcher,
): Promise<LabReport[]> {
  const { run = runEntrant, onReport } = caller;
  const versions = opened.map((each) => ({ ...each, tools: toolsInReach(each.tools, options) }));
  const file = casesFor(versions, options);
  const only = options.only?.toLowerCase() ?? '';
  const isChosen = (request: string): boolean => request.toLowerCase().includes(only);
  const cases = file.cases.filter((each) => isChosen(titleOf(each)));
  checkRunnable(cases, versions, options);
  const baseline = openBaseline(options, isChosen);
  const { entrants, finish } = await openContest(versions, options);
  baseline?.expect(entrants);

  const runs: LabRun[] = [];
  const reports: LabReport[] = [];
  for (const entrant of entrants) {
    const done = await run(entrant, cases, options);
    const since = compareWithLastRun(done, options);
    const report = reportOf(done, options, { note: file.note, since, ...baseline?.compare(done) });
    reports.push(report);
    // Written before the last report is shown, which says that they have been.
    if (runs.push(done) === entrants.length) {
      baseline?.finish(runs);
      finish();
    }
    onReport?.(report);
  }
  return reports;
}
