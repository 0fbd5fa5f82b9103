import { hasVerdict, isPass, isPlumbingFault, type Outcome } from '../judge/outcome.ts';
import type { CaseResult } from './old-run.ts';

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
  /** The right tools and no other, or rightly none. Replies that could not be read are left out. */
  tool: Score;
  /** Of the cases that reached the right tool, and that state arguments or broke its schema. */
  args: Score;
  byTool: ToolScore[];
}

type WithKind = { outcome: Pick<Outcome, 'kind'> };
type Judged = WithKind &
  Pick<CaseResult, 'expected' | 'expectedArgs' | 'expectedCalls' | 'got' | 'calls'>;

/** A request for one tool, and the tool that got it. */
export interface Route {
  wanted: string | null;
  got: string | null;
}

const MISROUTES: Outcome['kind'][] = [
  'wrong-tool',
  'missed-call',
  'needless-call',
  'not-shortlisted',
];

export { hasVerdict, isPass };

export function missesTool({ outcome }: WithKind): boolean {
  return MISROUTES.includes(outcome.kind);
}

/** Whether the reply shows which tools were picked. One that broke a schema still does. */
export function showsPick(result: WithKind): boolean {
  const { kind } = result.outcome;
  return hasVerdict(result) && (kind === 'invalid-arguments' || !isPlumbingFault(kind));
}

/** One route for each tool that the case expects. */
export function routesOf(result: Judged): Route[] {
  const { expected, expectedCalls, got } = result;
  if (!expectedCalls) return [{ wanted: expected, got: missesTool(result) ? got : expected }];
  const left = result.calls.map(({ tool }) => tool);
  const stray = left.find((name) => !expectedCalls.some(({ tool }) => tool === name)) ?? null;
  return expectedCalls.map(({ tool }) => ({
    wanted: tool,
    got: left.includes(tool) ? (left.splice(left.indexOf(tool), 1)[0] ?? null) : stray,
  }));
}

function scoreByTool(routes: Route[]): ToolScore[] {
  const scores = new Map<string | null, ToolScore>();
  for (const { wanted, got } of routes) {
    const score = scores.get(wanted) ?? { tool: wanted, right: 0, of: 0, takenBy: [] };
    scores.set(wanted, score);
    score.of++;
    const taker = score.takenBy.find(({ tool }) => tool === got);
    if (got === wanted) score.right++;
    else if (taker) taker.count++;
    else score.takenBy.push({ tool: got, count: 1 });
  }
  for (const { takenBy } of scores.values()) takenBy.sort((a, b) => b.count - a.count);
  return [...scores.values()];
}

function judgesArguments({ outcome, expectedArgs = {}, expectedCalls = [] }: Judged): boolean {
  const statesSome = Object.keys(expectedArgs).length > 0 || expectedCalls.some(({ args }) => args);
  return statesSome || outcome.kind === 'invalid-arguments';
}

export function summarize(results: Judged[]): Summary {
  const usable = results.filter(showsPick);
  const routed = usable.filter((each) => !missesTool(each) && each.outcome.kind !== 'extra-call');
  const withArgs = routed.filter(judgesArguments);
  return {
    passed: results.filter(isPass).length,
    total: results.filter(hasVerdict).length,
    tool: { right: routed.length, of: usable.length },
    args: { right: withArgs.filter(isPass).length, of: withArgs.length },
    byTool: scoreByTool(usable.flatMap(routesOf)),
  };
}

/** Wilson's 95% interval for a pass rate. Unlike the textbook one, it holds at 0 of 5 and 5 of 5. */
export function intervalOf(passed: number, total: number): [low: number, high: number] {
  if (total === 0) return [0, 1];
  const z = 1.96;
  const middle = passed + z ** 2 / 2;
  const spread = z * Math.sqrt((passed * (total - passed)) / total + z ** 2 / 4);
  const scale = total + z ** 2;
  return [Math.max(0, (middle - spread) / scale), Math.min(1, (middle + spread) / scale)];
}
