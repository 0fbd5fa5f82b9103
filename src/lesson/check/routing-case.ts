import { coach } from '../../judge/coach.ts';
import { judge, type RoutingCase } from '../../judge/judge.ts';
import type { Outcome } from '../../judge/outcome.ts';
import { askOnce } from '../../trace/ask-once.ts';
import { catalogueOf } from '../../trace/catalogue-of.ts';
import type { CheckCase, Submission } from './check-case.ts';

export type RoutingCheck = RoutingCase &
  Pick<CheckCase, 'weight' | 'limit'> & { hideNames?: boolean };

/** Puts a request to the learner's tool definitions in one model call, and runs no tool. */
async function judgeRouting(
  { module, model }: Submission,
  routing: RoutingCheck,
): Promise<Outcome> {
  const { request, hideNames } = routing;
  const trace = await askOnce(model, await catalogueOf(module.agent), request, { hideNames });
  return coach(judge(trace, routing), trace, routing);
}

export function routingCase(routing: RoutingCheck): CheckCase {
  const { request, hideNames, weight, limit } = routing;
  return {
    name: hideNames ? `${request} (names hidden)` : request,
    uses: 'model',
    modelCalls: 1,
    weight,
    limit,
    run: (submission) => judgeRouting(submission, routing),
  };
}
