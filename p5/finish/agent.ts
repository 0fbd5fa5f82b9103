import { isStepCount, type LanguageModelMiddleware, ToolLoopAgent, wrapLanguageModel } from 'ai';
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
    // TODO 1, done: the model gets to read each result before it writes the next call.
    const first = reply.content.find((part) => part.type === 'tool-call');
    const content = reply.content.filter((part) => part.type !== 'tool-call' || part === first);
    return { ...reply, content };
  },
  // agent.stream() comes through here instead, and gets the reply one part at a time.
  async wrapStream({ doStream }) {
    const reply = await doStream();
    let calls = 0;
    const stream = reply.stream.pipeThrough(
      new TransformStream({
        transform(part, next) {
          // TODO 1, done. The 'tool-input-…' parts announce calls early, dropped ones included.
          if (part.type.startsWith('tool-input')) return;
          if (part.type === 'tool-call' && ++calls > 1) return;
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
  // TODO 2, done: only the tool that changes something waits for a person.
  toolApproval: { bookFlight: 'user-approval' },
  // TODO 3, done: enough for the chain and a retry, and no more.
  stopWhen: isStepCount(6),
});

export function answer(question: string): Promise<string> {
  return generateWithApproval(agent, question);
}

await run(import.meta.url, answer, QUERY_TO_RUN);
