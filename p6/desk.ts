// TripMate's baggage desk: an agent with instructions and a tool of its own. The fees are made up.
import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../shared/model.ts';
import { perRun } from '../src/course/kit.ts';

export const FREE_KILOS = { Basic: 0, Standard: 20, Flex: 30 };
export type Fare = keyof typeof FREE_KILOS;
const EUROS_A_KILO = 3;

/** The booking of the traveller who is signed in. Your code can read it, and no model can. */
export const currentBooking = perRun((): { fare: Fare } => ({ fare: 'Flex' }));

export function feeFor(fare: Fare, kilos: number): number {
  return Math.max(0, Math.ceil(kilos) - FREE_KILOS[fare]) * EUROS_A_KILO;
}

const getBagFee = tool({
  description: 'Returns the fee for a bag, from its weight and the fare of the ticket.',
  inputSchema: z.object({ kilos: z.number(), fare: z.enum(['Basic', 'Standard', 'Flex']) }),
  execute: ({ fare, kilos }) => ({ feeEur: feeFor(fare, kilos) }),
});

export const baggageDesk = new ToolLoopAgent({
  model,
  instructions: "You are an airline's baggage desk. Look up the fee, and give it in one sentence.",
  tools: { getBagFee },
  stopWhen: isStepCount(4),
});
