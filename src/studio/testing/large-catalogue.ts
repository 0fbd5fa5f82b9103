import type { Case } from '../../cases/case.ts';
import type { ToolSpec } from '../../model/request.ts';

const THINGS =
  'invoice order ticket customer shipment refund contract meeting payslip expense supplier product warehouse coupon review booking vehicle laptop course survey'.split(
    ' ',
  );

// Each action's description, a request in its words, and a request that is not.
const ACTIONS: Record<string, [string, string, string]> = {
  show: ['Shows the details and status of one', 'Show the status of', 'What happened to'],
  cancel: ['Cancels, and tells the owner of, one', 'Please cancel', 'We no longer want'],
  approve: ['Approves, on behalf of a manager, one', 'Approve', 'Give the green light to'],
  export: ['Exports a printable file of one', 'Export a file of', 'I need a paper copy of'],
  assign: ['Assigns a colleague to look after one', 'Assign a colleague to', 'Who can take'],
};

/** 100 tools that share many words, and two requests for each, of which about one passes. */
export function largeCatalogue(): { tools: ToolSpec[]; cases: Case[] } {
  const entries = THINGS.flatMap((thing) =>
    Object.entries(ACTIONS).map(([action, [does, ...asks]]) => {
      const tool: ToolSpec = {
        name: `${action}_${thing}`,
        description: `${does} ${thing}. Use it when someone gives the id of the ${thing} and wants to ${action} it.`,
        inputSchema: {
          type: 'object',
          properties: {
            id: { type: 'string', description: `The id of the ${thing}` },
            date: { type: 'string', format: 'date', description: 'The day it takes effect' },
            priority: { type: 'string', enum: ['low', 'normal', 'urgent'] },
          },
          required: ['id'],
        },
      };
      const cases = asks.map((ask, index) => ({
        request: `${ask} ${thing} AB-${1040 + index} tomorrow, it is urgent`,
        tool: tool.name,
      }));
      return { tool, cases };
    }),
  );
  return { tools: entries.map(({ tool }) => tool), cases: entries.flatMap(({ cases }) => cases) };
}
