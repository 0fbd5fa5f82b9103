import { inParallel } from '../base/in-parallel.ts';
import type { Case } from '../cases/case.ts';
import type { Connection } from '../model/connection.ts';
import { type CaseOptions, type CaseResult, runCase, type TestedTools } from './old-run.ts';
import { offeredTools, type Shortlists } from './shortlist.ts';
import { isPass } from './summary.ts';

export interface AskSettings extends Omit<CaseOptions, 'seed'> {
  repeat?: number;
  concurrency?: number;
  shortlists?: Shortlists;
  onReply?: (result: Pick<CaseResult, 'cached'>) => void;
}

interface JudgedReply extends Omit<CaseResult, 'decision'> {
  seed?: number;
  /** The tools that the router leaned to, even when it called none. */
  rivals?: (string | null)[];
  shortlist?: string[];
}

/** A case's first failure, or else its first reply, and how many of its replies passed. */
export interface LabResult extends JudgedReply {
  passes: number;
}

/** Every reply, in the order of the cases, with a case's repeats together. */
export async function askCases(
  connection: Connection,
  tested: TestedTools,
  cases: Case[],
  settings: AskSettings,
): Promise<JudgedReply[]> {
  const { repeat = 1, concurrency = 1, shortlists, onReply } = settings;
  const seeds = repeat > 1 ? Array.from({ length: repeat }, (_, turn) => turn + 1) : [undefined];
  const jobs = cases.flatMap((each) => seeds.map((seed) => ({ each, seed })));
  return inParallel(jobs, concurrency, async ({ each, seed }) => {
    const { names, dropped } = shortlists?.byCase.get(each) ?? {};
    // The router's evidence ranks every tool, which is too much to keep for thousands of cases.
    const { decision, ...reply } = await runCase(connection, offeredTools(tested, names), each, {
      ...settings,
      seed,
    });
    onReply?.(reply);
    const rivals = decision && [decision.tool, ...decision.tied.slice(0, 2)];
    const outcome = dropped && reply.outcome.kind !== 'needs-live' ? dropped : reply.outcome;
    return { ...reply, outcome, seed, rivals, shortlist: names };
  });
}

export function resultsOf(replies: JudgedReply[], repeat: number): LabResult[] {
  return replies.flatMap((first, index) => {
    if (index % repeat !== 0) return [];
    const own = replies.slice(index, index + repeat);
    return { ...(own.find((reply) => !isPass(reply)) ?? first), passes: own.filter(isPass).length };
  });
}
