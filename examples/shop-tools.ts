// Tools with a fault or two, to try the lab on:
//   npm run lint examples/shop-tools.ts
//   npm run lab examples/shop-tools.ts examples/shop-cases.csv
import { tool } from 'ai';
import { z } from 'zod';

export const tools = {
  trackOrder: tool({
    description: 'Says where an order is, and when its parcel will arrive.',
    inputSchema: z.object({ orderId: z.string().describe('Such as A-1042') }),
  }),
  refundOrder: tool({
    description: 'Handles problems with an order, such as a parcel that is late or broken.',
    inputSchema: z.object({ orderId: z.string().describe('Such as A-1042'), amount: z.number() }),
  }),
  checkStock: tool({
    description: 'Gets data.',
    inputSchema: z.object({
      product: z.string(),
      size: z.string().describe('small, medium or large').optional(),
    }),
  }),
};
