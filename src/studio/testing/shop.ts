import type { ToolSpec } from '../../model/request.ts';

const order: ToolSpec['inputSchema'] = {
  type: 'object',
  properties: { orderId: { type: 'string' } },
  required: ['orderId'],
};

/** A user's own tools, one of them still blank. */
export const SHOP_TOOLS: ToolSpec[] = [
  { name: 'lookUp', description: 'Tracks a parcel and its delivery date.', inputSchema: order },
  { name: 'payBack', description: '', inputSchema: order },
];

/** A description that mends payBack. */
export const REFUNDS = 'Refunds the money for an order.';

export const SHOP_CASES = `request,tool,args
Track parcel A-1042,lookUp,"{""orderId"":""A-1042""}"
Refund A-2210,payBack,
Tell me a joke,none,
`;
