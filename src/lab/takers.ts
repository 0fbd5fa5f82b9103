import { count, shorten } from '../base/phrases.ts';
import { findWordingFault } from '../judge/wording/find-wording-fault.ts';
import type { ToolSpec } from '../model/request.ts';
import type { CaseResult } from './old-run.ts';
import { type Route, routesOf } from './summary.ts';

const FEWEST_VICTIMS = 2;
const FEWEST_REQUESTS = 3;

function adviceAbout(taker: string, routes: Route[], tools: ToolSpec[]): string | undefined {
  const victims = [...new Set(routes.map(({ wanted }) => wanted))];
  if (routes.length < FEWEST_REQUESTS || victims.length < FEWEST_VICTIMS) return undefined;
  const tool = tools.find(({ name }) => name === taker);
  const fault = tool && findWordingFault(tool);
  const mend = fault
    ? `${fault.happened} ${fault.advice}`
    : 'Narrow its description, and perhaps its name, to its own job.';
  return `${taker} took ${count(routes.length, 'request')} from ${victims.length} other tools (${shorten(victims.join(', '), 120)}), so mend it first. ${mend}`;
}

/** One case cannot show that a tool takes from many others. The whole run can, and then blames that tool. */
export function blameTakers<Result extends CaseResult>(
  results: Result[],
  tools: ToolSpec[],
): Result[] {
  // A tool with no description loses its requests through nobody's fault but its own.
  const described = new Set(
    tools.flatMap(({ name, description }) => (description.trim() ? name : [])),
  );
  const thefts = results.map((result) =>
    result.outcome.kind === 'wrong-tool'
      ? routesOf(result).find(({ wanted, got }) => got !== wanted && described.has(wanted ?? ''))
      : undefined,
  );
  const byTaker = new Map<string, Route[]>();
  for (const theft of thefts) {
    if (!theft?.got) continue;
    const routes = byTaker.get(theft.got) ?? [];
    byTaker.set(theft.got, routes);
    routes.push(theft);
  }
  const advices = new Map(
    [...byTaker].map(([taker, routes]) => [taker, adviceAbout(taker, routes, tools)]),
  );
  return results.map((result, index) => {
    const blames = thefts[index]?.got ?? '';
    const advice = advices.get(blames);
    return advice ? { ...result, outcome: { ...result.outcome, advice, blames } } : result;
  });
}
