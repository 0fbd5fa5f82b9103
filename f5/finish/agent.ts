import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import * as shop from '../shop.ts';

// 1: refund a Rs 499 cable   2: ask for more than the order cost
const QUERY_TO_RUN = 1;

const refundOrder = tool({
  // TODO 1, done: the unit is stated, and it is the one that customers use.
  description: 'Refunds money to the customer for an order. The amount is in rupees.',
  // TODO 2, done: the model copies a number, and code does the arithmetic and holds the limit.
  inputSchema: z.object({ orderId: z.string(), rupees: z.number() }),
  execute({ orderId, rupees }) {
    // In floating point, 19.99 * 100 is 1998.9999999999998.
    const paise = Math.round(rupees * 100);
    const total = shop.orderTotalInPaise(orderId);
    if (paise > total) {
      throw new Error(`Nothing was refunded: the order cost only ${shop.formatRupees(total)}.`);
    }
    return shop.refundPaise(orderId, paise);
  },
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are the support agent of an online shop in India.',
  tools: { refundOrder },
  stopWhen: isStepCount(4),
});

await run(import.meta.url, agent, QUERY_TO_RUN);
