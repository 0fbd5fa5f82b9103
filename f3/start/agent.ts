import { ToolLoopAgent } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';

// 1: three nights   2: a week by rail   3: a fact left out
const QUERY_TO_RUN = 1;

// What the booking code needs. One schema gives both the run-time check and the type.
const Trip = z.object({
  city: z.string(),
  nights: z.number(),
  // TODO 1: The booking code knows only 'plane', 'train' and 'car'. Allow nothing else.
  transport: z.string(),
});
type Trip = z.infer<typeof Trip>;

export const agent = new ToolLoopAgent({
  model,
  instructions:
    'Extract the trip from the message: city, nights, and transport (plane, train or car).',
  // TODO 2: Ask for output in the shape of Trip. The model should then write JSON.
});

export async function answer(message: string): Promise<Trip> {
  const result = await agent.generate({ prompt: message });
  // TODO 3: Stop searching the text. Return the object that the SDK has parsed and checked.
  const after = (word: RegExp): string => result.text.split(word)[1]?.match(/\w+/)?.[0] ?? '';
  return { city: after(/ to /), nights: Number(after(/ for /)), transport: after(/ by /) };
}

await run(import.meta.url, answer, QUERY_TO_RUN);
