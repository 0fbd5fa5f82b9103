import { isPlumbingFault, type Outcome } from '../judge/outcome.ts';
import type { CaseResult } from './run-cases.ts';

export interface Score {
  right: number;
  of: number;
}

/** The requests for one tool (null is "no tool"), and where the lost ones went. */
export interface ToolScore extends Score {
  tool: string | null;
  takenBy: { tool: string | null; count: number }[];
}

export interface Summary {
  passed: number;
  total: number;
  /** The right tool, or rightly none. Plumbing faults are left out: they say nothing of wording. */
  tool: Score;
  /** Of the cases that state arguments and reached the right tool. */
  args: Score;
  byTool: ToolScore[];
}

type Judged = Pick<CaseResult, 'expected' | 'expectedArgs' | 'got'> & {
  outcome: Pick<Outcome, 'kind'>;
};

export function isPass({ outcome }: Pick<Judged, 'outcome'>): boolean {
  return outcome.kind === 'pass';
}

function scoreByTool(results: Judged[]): ToolScore[] {
  const scores = new Map<string | null, ToolScore>();
  for (const { expected, got } of results) {
    const score = scores.get(expected) ?? { tool: expected, right: 0, of: 0, takenBy: [] };
    scores.set(expected, score);
    score.of++;
    const taker = score.takenBy.find(({ tool }) => tool === got);
    if (got === expected) score.right++;
    else if (taker) taker.count++;
    else score.takenBy.push({ tool: got, count: 1 });
  }
  for (const { takenBy } of scores.values()) takenBy.sort((a, b) => b.count - a.count);
  return [...scores.values()];
}

export function summarize(results: Judged[]): Summary {
  const passed = results.filter(isPass).length;
  const usable = results.filter(({ outcome }) => !isPlumbingFault(outcome.kind));
  const routed = usable.filter(({ expected, got }) => expected === got);
  const withArgs = routed.filter(({ expectedArgs = {} }) => Object.keys(expectedArgs).length > 0);
  return {
    passed,
    total: results.length,
    tool: { right: routed.length, of: usable.length },
    args: { right: withArgs.filter(isPass).length, of: withArgs.length },
    byTool: scoreByTool(usable),
  };
}

/** Wilson's 95% interval for a pass rate. Unlike the textbook one, it holds at 0 of 5 and 5 of 5. */
export function intervalOf(passed: number, total: number): [low: number, high: number] {
  const z = 1.96;
  const middle = passed + z ** 2 / 2;
  const spread = z * Math.sqrt((passed * (total - passed)) / total + z ** 2 / 4);
  const scale = total + z ** 2;
  return [Math.max(0, (middle - spread) / scale), Math.min(1, (middle + spread) / scale)];
}
