import { isStepCount, ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { tools } from '../kit/tools.ts';

// 1: the complaint   2: a check-in that works
const QUERY_TO_RUN = 1;

// TODO 1: Have the SDK make spans, with the tracer of ../kit/tracing.ts. Run query 1 again, and
// "npm run s9 -- --spans" should then show its trace.

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one sentence.',
  tools,
  stopWhen: isStepCount(4),
  // TODO 3: Once your task fails, mend what the trace shows, for this traveller's words and for
  // any others. The task should then pass.
  prepareStep({ messages }) {
    const said = JSON.stringify(messages.filter(({ role }) => role === 'user'));
    return { activeTools: /check.?in/i.test(said) ? ['getFlight', 'checkIn'] : ['getFlight'] };
  },
});

await run(import.meta.url, agent, QUERY_TO_RUN);
