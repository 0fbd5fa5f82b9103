import { Output, ToolLoopAgent } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';

// 1: three nights   2: a week by rail   3: a fact left out
const QUERY_TO_RUN = 1;

// What the booking code needs. One schema gives both the run-time check and the type.
const Trip = z.object({
  city: z.string(),
  nights: z.number(),
  // TODO 1, done: three values in the schema, and the same three in the type.
  transport: z.enum(['plane', 'train', 'car']),
});
type Trip = z.infer<typeof Trip>;

export const agent = new ToolLoopAgent({
  model,
  instructions:
    'Extract the trip from the message: city, nights, and transport (plane, train or car).',
  // TODO 2, done: the schema goes out with the request, and checks the reply that comes back.
  output: Output.object({ schema: Trip }),
});

export async function answer(message: string): Promise<Trip> {
  const result = await agent.generate({ prompt: message });
  // TODO 3, done: its type is Trip, with no cast. A reply that does not fit has already thrown.
  return result.output;
}

await run(import.meta.url, answer, QUERY_TO_RUN);
