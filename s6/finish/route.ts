// TODO 2, done: the page holds the conversation, so the route keeps nothing between requests.
import { createAgentUIStreamResponse } from 'ai';
import { agent } from './agent.ts';

export async function POST(request: Request): Promise<Response> {
  const { messages } = await request.json();
  return createAgentUIStreamResponse({
    agent,
    uiMessages: messages,
    abortSignal: request.signal,
    onError: () => 'TripMate cannot reach its model. Try again in a moment.',
    // A tool's error is written for the model, which needs to read it in later turns too.
    redactToolErrors: false,
  });
}
