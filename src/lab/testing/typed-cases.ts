// Never run: `npm run types` fails if lab() stops refusing one of these, or refuses the rest.
import { ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { type LabOptions, lab } from '../../index.ts';

const tools = {
  refund: tool({ inputSchema: z.object({ id: z.string(), cents: z.number() }), execute: () => 1 }),
  wipe: tool({ inputSchema: z.object({}) }),
};
const agent = new ToolLoopAgent({ model: 'any', tools });
const request = 'Hi';
const builtElsewhere = [{ request, tool: 'refund' }];
const options: LabOptions = {
  tools: 'tools.json',
  cases: [{ request, tool: 'any', args: { a: 1 } }],
};

lab(options);
lab({ tools: agent, cases: builtElsewhere });
lab({ tools: agent, cases: 'cases.yaml' });
lab({ tools: 'tools.json', cases: [{ request, tool: 'any', args: { a: 1 } }, request] });
lab({ tools: [agent, 'more.json'], cases: [{ request, tool: 'other' }] });
lab({ tools, cases: [{ request, tool: ['refund', null] }, { request, tool: null }, { request }] });
lab({
  tools: agent,
  cases: {
    never: ['wipe'],
    cases: [
      {
        request,
        steps: [
          { tool: 'refund', args: { cents: { between: [1, 2] } }, result: 1 },
          { reply: true },
        ],
      },
    ],
  },
});
// @ts-expect-error
lab({ tools: agent, cases: [{ request, tool: 'refnud' }] });
// @ts-expect-error
lab({ tools, cases: [{ request, steps: [{ tool: 'refnud' }] }] });
// @ts-expect-error
lab({ tools, cases: [{ request, tool: 'refund', args: { di: 'A-1' } }] });
// @ts-expect-error
lab({ tools, cases: [{ request, steps: [{ tool: 'refund', args: { cents: 'many' } }] }] });
// @ts-expect-error
lab({ tools: agent, cases: { never: ['wpie'], cases: [request] } });
