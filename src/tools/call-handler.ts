import { explainCodeError } from '../base/code-error.ts';
import { InputError } from '../base/errors.ts';
import type { Fields, FrameworkAgent } from './frameworks/framework.ts';
import type { CallHandler } from './lab-tool.ts';

/** For a tool with no AI SDK agent around it: whether a call needs approval, and its `toModelOutput`. */
export function handlerOf(
  tool: Fields,
  agentAsks?: FrameworkAgent['needsApproval'],
): CallHandler | undefined {
  const { name, needsApproval, toModelOutput } = tool;
  if (!needsApproval && !toModelOutput && !agentAsks) return undefined;
  return async ({ id: toolCallId, input, result: output }) => {
    try {
      return {
        needsApproval:
          (await agentAsks?.(String(name), input)) ||
          Boolean(
            typeof needsApproval === 'function'
              ? await needsApproval(input, { toolCallId, messages: [] })
              : needsApproval,
          ),
        output:
          typeof toModelOutput === 'function' && output !== undefined
            ? await toModelOutput({ toolCallId, input, output })
            : undefined,
      };
    } catch (error) {
      throw new InputError(
        `The needsApproval or toModelOutput of ${name} threw: ${explainCodeError(error)}`,
        'Check that each result in the cases has the shape that the tool returns.',
      );
    }
  };
}
