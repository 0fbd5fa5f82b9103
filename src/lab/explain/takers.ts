import { count, shorten } from '../../base/phrases.ts';
import type { Route } from '../../judge/outcome.ts';
import type { ToolSpec } from '../../model/request.ts';
import { lintAdvice } from '../advice.ts';
import type { CaseResult } from '../run-cases.ts';

const FEWEST_VICTIMS = 2;
const FEWEST_REQUESTS = 3;

function adviceAbout(taker: string, routes: Route[], tools: ToolSpec[]): string | undefined {
  const victims = [...new Set(routes.map(({ wanted }) => wanted))];
  if (routes.length < FEWEST_REQUESTS || victims.length < FEWEST_VICTIMS) return undefined;
  const mend =
    lintAdvice(tools.find(({ name }) => name === taker))?.advice ??
    'Narrow its description, and perhaps its name, to its own job.';
  return `${taker} took ${count(routes.length, 'request')} from ${victims.length} other tools (${shorten(victims.join(', '), 120)}), so mend it first. ${mend}`;
}

/** One case cannot show that a tool takes from many others. The whole run can, and then blames that tool. */
export function blameTakers(results: CaseResult[], tools: ToolSpec[]): CaseResult[] {
  // A tool with no description loses its requests through nobody's fault but its own.
  const described = new Set(
    tools.flatMap(({ name, description }) => (description.trim() ? name : [])),
  );
  const thefts = results.map(({ outcome: { kind, route } }) =>
    kind === 'wrong-tool' && described.has(route?.wanted ?? '') ? route : undefined,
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
