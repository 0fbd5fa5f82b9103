import { coach } from '../../judge/coach.ts';
import { judge, type RoutingCase } from '../../judge/first-call.ts';
import type { Outcome } from '../../judge/outcome.ts';
import type { ToolSpec } from '../../model/request.ts';
import { askOnce } from '../../trace/ask-once.ts';
import { catalogueOf } from '../../trace/catalogue-of.ts';
import type { Trace } from '../../trace/trace.ts';
import type { CheckCase } from './check-case.ts';

export interface RoutingCheck extends RoutingCase, Pick<CheckCase, 'weight' | 'limit' | 'todo'> {
  /** The request, unless this gives another name. */
  name?: string;
  hideNames?: boolean;
  /** The tools to offer, in place of the learner's as they are. */
  offer?(tools: ToolSpec[]): ToolSpec[];
  /** Replaces the usual verdict, which is whether the route was the expected one. */
  judge?(trace: Trace, usual: Outcome): Outcome;
}

/** Puts a request to the learner's tool definitions in one model call, and runs no tool. */
export function routingCase(routing: RoutingCheck): CheckCase {
  const { request, name = request, hideNames, weight, limit, todo } = routing;
  return {
    name: hideNames ? `${name} (names hidden)` : name,
    uses: 'model',
    modelCalls: 1,
    weight,
    limit,
    todo,
    async run({ module, model }) {
      const { instructions, tools } = await catalogueOf(module.agent);
      const offered = { instructions, tools: routing.offer?.(tools) ?? tools };
      const trace = await askOnce(model, offered, request, { hideNames });
      const usual = coach(judge(trace, routing), trace, routing);
      return routing.judge?.(trace, usual) ?? usual;
    },
  };
}

/**
 * A capable model finds a tool by its name, by its parameters, or by ruling the others out. Here
 * the tool has a twin that differs only in its `vague` description, so none of those can help.
 */
export function vagueTwinCase(routing: RoutingCheck & { tool: string }, vague: string): CheckCase {
  const { request, tool } = routing;
  return routingCase({
    ...routing,
    name: `Beside a vague copy of ${tool}: ${request}`,
    hideNames: true,
    offer: (tools) =>
      tools
        .filter(({ name }) => name === tool)
        .flatMap((own) => [{ ...own, name: 'vagueCopy', description: vague }, own]),
    judge(trace, usual) {
      if (usual.blames !== 'vagueCopy' && usual.kind !== 'wrong-tool') return usual;
      const reader = trace.source.kind === 'offline' ? 'the offline router' : 'the model';
      const advice = `Vague: for ${reader}, your description fitted this request no better than "${vague}" did. Say what ${tool} returns, and when to use it.`;
      return { ...usual, advice, blames: tool };
    },
  });
}
