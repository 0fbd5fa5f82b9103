// TODO 2, done: the page holds the conversation, so the route keeps nothing between requests.
import { createAgentUIStreamResponse, InvalidToolApprovalSignatureError } from 'ai';
import { agent } from './agent.ts';

/** An error's own text may hold a key or an address, so the traveller gets a sentence of ours. */
function explain(error: unknown): string {
  return InvalidToolApprovalSignatureError.isInstance(error)
    ? 'That approval is not valid, so nothing was booked.'
    : 'TripMate cannot reach its model just now.';
}

export async function POST(request: Request): Promise<Response> {
  const { messages } = await request.json();
  return createAgentUIStreamResponse({
    agent,
    uiMessages: messages,
    abortSignal: request.signal,
    onError: explain,
    // A tool's error is written for the model, which needs to read it in later turns too.
    redactToolErrors: false,
  });
}
