import { isDeepStrictEqual } from 'node:util';
import { InvalidToolInputError, type ModelMessage, type Telemetry } from 'ai';
import { explainCodeError } from '../base/code-error.ts';
import { messageOf } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { currentTrace } from './current-trace.ts';
import type { ToolCall } from './trace.ts';

function callWith(id: string): ToolCall | undefined {
  const calls = currentTrace()?.steps.flatMap((step) => step.toolCalls);
  return calls?.findLast((candidate) => candidate.id === id);
}

function update(id: string, change: Partial<ToolCall>): void {
  Object.assign(callWith(id) ?? {}, change);
}

/** "city: expected string, received number" instead of the validator's whole report. */
function whyInvalid(error: unknown): string {
  const cause = InvalidToolInputError.isInstance(error) ? error.cause : undefined;
  const issues = isRecord(cause) && isRecord(cause.cause) ? cause.cause.issues : undefined;
  if (!Array.isArray(issues)) return messageOf(error);
  return issues.map(({ path, message }) => [...path, message].join(': ')).join('; ');
}

/** A tool's own error is written for the model. A slip in its code also gets its line. */
function whyFailed(error: unknown): string {
  const isSlip = error instanceof ReferenceError || error instanceof TypeError;
  return isSlip ? explainCodeError(error) : messageOf(error);
}

/** A person's "no" reaches the SDK in the messages of the next request. */
function noteDenials(messages: ModelMessage[]): void {
  const requests = messages
    .flatMap(({ role, content }) => (role === 'assistant' && Array.isArray(content) ? content : []))
    .filter((part) => part.type === 'tool-approval-request');
  for (const part of messages.flatMap(({ role, content }) => (role === 'tool' ? content : []))) {
    if (part.type !== 'tool-approval-response' || part.approved) continue;
    const request = requests.find(({ approvalId }) => approvalId === part.approvalId);
    if (request) update(request.toolCallId, { status: 'denied', error: part.reason });
  }
}

/** The SDK's hooks tell the trace what became of each tool call, whichever agent made it. */
export const toolCallWatcher: Telemetry = {
  onToolExecutionStart({ toolCall: { toolCallId, input } }) {
    const isAsWritten = isDeepStrictEqual(callWith(toolCallId)?.input, input);
    update(toolCallId, { isRunning: true, ...(!isAsWritten && { ranWith: input }) });
  },
  onToolExecutionEnd({ toolCall, toolOutput }) {
    update(toolCall.toolCallId, { isRunning: undefined });
    update(
      toolCall.toolCallId,
      toolOutput.type === 'tool-result'
        ? { status: 'done', output: toolOutput.output }
        : { status: 'failed', error: whyFailed(toolOutput.error) },
    );
  },
  onStepEnd({ content, toolCalls }) {
    for (const call of toolCalls) {
      if (call.invalid)
        update(call.toolCallId, { status: 'invalid', error: whyInvalid(call.error) });
    }
    for (const part of content) {
      if (part.type === 'tool-approval-request' && !part.isAutomatic) {
        update(part.toolCall.toolCallId, { status: 'awaiting-approval', asked: true });
      }
      if (part.type === 'tool-approval-response' && !part.approved) {
        update(part.toolCall.toolCallId, { status: 'denied', error: part.reason });
      }
    }
    // The trace sits below a lesson's own middleware, which may have removed some calls.
    const kept = new Set(toolCalls.map((call) => call.toolCallId));
    const steps = currentTrace()?.steps;
    const step = steps?.findLast((each) => each.toolCalls.some((call) => kept.has(call.id)));
    for (const call of step?.toolCalls ?? []) if (!kept.has(call.id)) call.status = 'dropped';
  },
  onStart(event) {
    if ('messages' in event && Array.isArray(event.messages)) noteDenials(event.messages);
  },
};
