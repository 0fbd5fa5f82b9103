import { OpenTelemetry } from '@ai-sdk/otel';
import { isStepCount, registerTelemetry, ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { tools } from '../kit/tools.ts';
import { tracer } from '../kit/tracing.ts';

// 1: the complaint   2: a check-in that works
const QUERY_TO_RUN = 1;

// TODO 1, done: this runs once, and covers every call that the SDK makes afterwards.
registerTelemetry(new OpenTelemetry({ tracer }));

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one sentence.',
  tools,
  stopWhen: isStepCount(4),
  // TODO 3, done: no pattern knows every way to ask, so the model is offered both tools.
});

await run(import.meta.url, agent, QUERY_TO_RUN);
