import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import * as shop from '../shop.ts';

// 1: refund a Rs 499 cable   2: ask for more than the order cost
const QUERY_TO_RUN = 1;

const refundOrder = tool({
  // TODO 1: Add one sentence about the amount's unit. Does the ledger now show Rs 499.00?
  description: 'Refunds money to the customer for an order.',
  // TODO 2: Take rupees instead, and say so in place of that sentence. Convert them exactly in
  // code. Refuse more than shop.orderTotalInPaise(orderId), with an error that says why.
  // Query 2 should then pay nothing.
  inputSchema: z.object({ orderId: z.string(), amount: z.number() }),
  execute: ({ orderId, amount }) => shop.refundPaise(orderId, amount),
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are the support agent of an online shop in India.',
  tools: { refundOrder },
  stopWhen: isStepCount(4),
});

await run(import.meta.url, agent, QUERY_TO_RUN);
