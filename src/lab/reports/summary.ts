// Pure, so that the Studio's page can use it too.
import type { Case } from '../../cases/case.ts';
import { callsOfStep, toolsOfLabel } from '../../cases/label.ts';
import {
  hasVerdict,
  isPass,
  isPlumbingFault,
  type Outcome,
  type Route,
} from '../../judge/outcome.ts';
import type { LabReport, SentCall } from '../report.ts';

export type ToolScore = LabReport['byTool'][number];

export interface Summary extends Readonly<LabReport['scores']> {
  passed: number;
  total: number;
  byTool: ToolScore[];
}

/** A sample without its trace. */
export interface ScoredSample {
  case: Case;
  outcome: Outcome;
  /** The calls of the reply that the outcome is about. */
  calls: SentCall[];
}

const MISROUTES = [
  'wrong-tool',
  'missed-call',
  'needless-call',
  'not-shortlisted',
  'forbidden-call',
];

/** Whether the trace shows which tools were picked. A call that broke a schema still does. */
export function showsPick(result: Pick<ScoredSample, 'outcome'>): boolean {
  const { kind } = result.outcome;
  return hasVerdict(result) && (kind === 'invalid-arguments' || !isPlumbingFault(kind));
}

/** Of the tools that a case expects, the one that was called, or else the first. */
export function expectedToolOf({ case: each, outcome, calls }: ScoredSample): string | null {
  const due = each.steps?.slice(outcome.step ?? 0).slice(0, 1);
  const tools = toolsOfLabel(due ? { steps: due } : each);
  const called = calls.length > 0 ? calls.map(({ tool }) => tool) : [null];
  const met = called.find((tool) => tools.includes(tool));
  return met === undefined ? (tools.find(Boolean) ?? null) : met;
}

/** One route for each call that the case expects, as far as a task went. */
function routesOf(result: ScoredSample): Route[] {
  const { case: each, outcome, calls } = result;
  const isMisroute = MISROUTES.includes(outcome.kind);
  if (each.steps) {
    const isReached = /arguments|approval|extra-call/.test(outcome.kind);
    const reached = each.steps.slice(0, (outcome.step ?? Infinity) + Number(isReached));
    const right = reached
      .flatMap(callsOfStep)
      .map(({ tool }) => [tool].flat().find(Boolean) ?? null);
    const lost = isMisroute && outcome.route ? [outcome.route] : [];
    return [...right.map((tool) => ({ wanted: tool, got: tool })), ...lost];
  }
  if (!each.calls) {
    const wanted = expectedToolOf(result);
    if (!isMisroute) return [{ wanted, got: wanted }];
    const got = outcome.route?.got ?? calls[0]?.tool ?? null;
    // Where a question was due, a call to the right tool is still a call too soon.
    return [{ wanted: got === wanted ? null : wanted, got }];
  }
  const left = calls.map(({ tool }) => tool);
  const stray = left.find((name) => !toolsOfLabel(each).includes(name)) ?? null;
  return each.calls.map(({ tool }) => ({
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

function hasWrongArguments({ outcome }: ScoredSample): boolean {
  return outcome.kind === 'wrong-arguments' || outcome.kind === 'invalid-arguments';
}

function statesArguments({ case: each }: ScoredSample): boolean {
  const calls = each.steps?.flatMap(callsOfStep) ?? each.calls ?? [each];
  return calls.some(({ args = {} }) => Object.keys(args).length > 0);
}

export function summarize(results: ScoredSample[]): Summary {
  const usable = results.filter(showsPick);
  const routed = usable.filter(
    ({ outcome: { kind } }) => !MISROUTES.includes(kind) && kind !== 'extra-call',
  );
  const withArgs = routed.filter((each) => statesArguments(each) || hasWrongArguments(each));
  return {
    passed: results.filter(isPass).length,
    total: results.filter(hasVerdict).length,
    tool: { right: routed.length, of: usable.length },
    args: {
      right: withArgs.filter((each) => !hasWrongArguments(each)).length,
      of: withArgs.length,
    },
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
