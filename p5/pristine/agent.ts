import { isLoopFinished, type LanguageModelMiddleware, ToolLoopAgent, wrapLanguageModel } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { bookFlight, findFlight, getSeatsLeft } from '../tools.ts';
import { generateWithApproval } from '../with-approval.ts';

// 1: find a flight, then its seats   2: find a flight, then book it
const QUERY_TO_RUN = 1;

// Middleware sees each reply of the model before the agent acts on it.
const oneCallAtATime: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate }) {
    const reply = await doGenerate();
    // TODO 1: Of the tool calls in reply.content, keep only the first. Leave other parts alone.
    // In query 1, flightId should then come from the result of findFlight.
    return reply;
  },
  // agent.stream() comes through here instead, and gets the reply one part at a time.
  async wrapStream({ doStream }) {
    const reply = await doStream();
    const stream = reply.stream.pipeThrough(
      new TransformStream({
        transform(part, next) {
          // TODO 1, again: Pass on no tool call after the first. The check tests this half.
          next.enqueue(part);
        },
      }),
    );
    return { ...reply, stream };
  },
};

export const agent = new ToolLoopAgent({
  model: wrapLanguageModel({ model, middleware: oneCallAtATime }),
  instructions: 'You are TripMate, a travel assistant.',
  tools: { findFlight, getSeatsLeft, bookFlight },
  // TODO 2: Booking costs money. Query 2 should ask you before it books; lookups should not ask.
  toolApproval: {},
  // TODO 3: This never stops a model that keeps calling. Cap the loop at ten steps or fewer, with
  // room for a chain of two calls, one mistake and the reply.
  stopWhen: isLoopFinished(),
});

export function answer(question: string): Promise<string> {
  return generateWithApproval(agent, question);
}

await run(import.meta.url, answer, QUERY_TO_RUN);
