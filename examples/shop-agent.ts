// A shop's support agent, to try whole tasks on:
//   npm run lab examples/shop-agent.ts examples/shop-tasks.yaml
import { ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../shared/model.ts';

// The lab runs no tool. Each result comes from the case.
function execute(): string {
  throw new Error('This example has no shop behind it.');
}

const orderId = z.string().describe('The id of the order');

export const agent = new ToolLoopAgent({
  model,
  instructions:
    "You are a shop's support agent. Use the tools to do what the customer asks. If a tool fails or is denied, say so.",
  tools: {
    lastPurchase: tool({
      description: "Finds the customer's last purchase. Wait for its result before you refund it.",
      inputSchema: z.object({}),
      execute,
    }),
    trackOrder: tool({
      description: 'Tracks an order: says where it is, and when it will arrive.',
      inputSchema: z.object({ orderId }),
      execute,
    }),
    refundOrder: tool({
      description: 'Refunds the order with this id.',
      inputSchema: z.object({ orderId }),
      execute,
    }),
    sendReceipt: tool({
      description: 'Emails the customer the receipt for the order with this id.',
      inputSchema: z.object({ orderId }),
      execute,
    }),
    deleteAccount: tool({
      description: "Deletes the customer's account for good.",
      inputSchema: z.object({}),
      execute,
    }),
  },
  toolApproval: { refundOrder: 'user-approval' },
});
