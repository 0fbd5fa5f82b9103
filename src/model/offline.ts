import { InputError, ModelError } from '../base/errors.ts';
import { createRouter, type Router, RouterError } from '../router/index.ts';
import { type Connection, withFacts } from './connection.ts';
import { defineModel, replyOf, toolCallPart } from './define-model.ts';
import type { ToolSpec } from './request.ts';
import { messagesOf, requestOf } from './request.ts';
import { now } from './run-context.ts';

function areSame(a: ToolSpec[], b: ToolSpec[]): boolean {
  const isSame = ({ name, description, inputSchema }: ToolSpec, index: number): boolean =>
    name === b[index]?.name &&
    description === b[index].description &&
    inputSchema === b[index].inputSchema;
  return a.length === b.length && a.every(isSame);
}

function buildRouter(tools: ToolSpec[]): Router {
  try {
    return createRouter(tools, { now });
  } catch (error) {
    if (!(error instanceof RouterError)) throw error;
    throw new InputError(error.message, 'The offline router cannot use these tools as they are.');
  }
}

/**
 * The word-matching router as an AI SDK model, so that the same loop and the same tools run.
 * It calls one tool or none, and never writes text.
 */
export function offline(): Connection {
  // The lab asks thousands of questions of one catalogue, so its router is built once.
  let latest: { tools: ToolSpec[]; router: Router } | undefined;
  const routerFor = (tools: ToolSpec[]): Router => {
    if (!latest || !areSame(latest.tools, tools)) latest = { tools, router: buildRouter(tools) };
    return latest.router;
  };

  const model = defineModel({ provider: 'toolschool', modelId: 'offline' }, async (options) => {
    const request = requestOf(options);
    if (request.tools.length === 0 || request.responseFormat) {
      throw new ModelError(
        'This step needs a language model: the offline router only picks tools.',
        'To get a live model: npm run doctor',
        'needs-live',
      );
    }
    const last = messagesOf(request).at(-1);
    if (last?.role !== 'user') return replyOf([]);

    const decision = routerFor(request.tools).route(last.text);
    const { status, tool, args } = decision;
    const calls = status === 'decided' && tool ? [toolCallPart(tool, args)] : [];
    return withFacts(replyOf(calls), { decision });
  });
  const label = 'the offline router (word matching, not a language model)';
  return { model, source: { kind: 'offline', id: 'offline', label } };
}
