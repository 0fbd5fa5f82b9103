// Objects in each framework's shape. `npm run test:package` tries the real ones.
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { chooseExport } from '../choose-export.ts';
import { openTools } from '../load-tools.ts';

const run = vi.fn();
const description = 'Feeds a goat.';
const schema = z.object({ grams: z.number() });
const instructions = 'You keep goats.';
const isMuch = ({ grams }) => grams > 500;
const FEED = { name: 'feed', description, inputSchema: { required: ['grams'] } };
const open = async (exported) => openTools(chooseExport(exported, 'farm.ts'));
const action = (__action, more) => Object.assign(() => run(), { __action, ...more });

const langChain = { lc_runnable: true, name: 'feed', description, schema, invoke: run };
const mastra = {
  id: 'feed-id',
  description,
  inputSchema: schema,
  execute: run,
  requireApproval: isMuch,
};
const openAi = {
  type: 'function',
  name: 'feed',
  description,
  parameters: z.toJSONSchema(schema),
  invoke: run,
  needsApproval: async (_run, input) => isMuch(input),
};
const genkit = action({ actionType: 'tool', name: 'farm/feed', description, inputSchema: schema });
const registry = { actionsById: { genkit } };
const graph = {
  lg_is_pregel: true,
  builder: { nodes: { act: { runnable: { tools: [langChain] } } } },
};
const agents = {
  langChain: {
    invoke: run,
    options: { model: '', tools: [langChain], systemPrompt: instructions },
  },
  mastra: {
    generate: run,
    listTools: () => ({ feed: mastra }),
    getInstructions: () => instructions,
  },
  openAi: { instructions, tools: [openAi], handoffs: [] },
  genkit: Object.assign(() => run(), {
    render: () => ({ tools: [genkit], messages: [{ role: 'system', content: instructions }] }),
    asTool: () => action({ actionType: 'prompt' }),
  }),
};

test.each([
  { anyName: langChain, default: langChain },
  { default: openAi },
  { all: [langChain], count: 1 },
  { feed: mastra },
  { ai: { generate: run, registry }, anyName: genkit },
  { flow: action({ actionType: 'flow' }, { __registry: registry }) },
  { graph },
  {
    feed: {
      type: 'function',
      function: { ...FEED, inputSchema: null, parameters: openAi.parameters },
    },
  },
])('tools are read under the names that a model sees %#', async (exported) => {
  expect((await open(exported)).tools).toMatchObject([FEED]);
  expect(run).not.toHaveBeenCalled();
});

test.each(Object.entries(agents))(
  'an agent of %s brings its instructions',
  async (_name, helper) => {
    expect(await open({ helper })).toMatchObject({ instructions, tools: [FEED] });
    expect(run).not.toHaveBeenCalled();
  },
);

test.each([
  [agents.mastra, [false, true]],
  [{ tools: [openAi] }, [false, true]],
  [{ ...graph, interruptBefore: ['act'] }, [true, true]],
  [graph, [false, false]],
])('a call needs approval where the framework says so %#', async (agent, wanted) => {
  const handle = (await open({ agent })).handlers.get('feed');
  const answers = await Promise.all([5, 900].map((grams) => handle({ input: { grams } })));
  expect(answers.map(({ needsApproval }) => needsApproval)).toEqual(wanted);
});

test('a handoff is a tool, and one that is never enabled is not', async () => {
  const handoffs = [{ name: 'The vet' }, { toolName: 'to_baker', isEnabled: () => false }];
  const { tools, caveats } = await open({ agent: { ...agents.openAi, handoffs } });
  expect(tools).toMatchObject([FEED, { name: 'transfer_to_The_vet' }]);
  expect(caveats.join()).toContain('does not follow it');
});

test.each([
  { metadata: { name: 'milk', description, parameters: schema }, call: run },
  { name: 'milk', description, args: schema, run },
  new (class {
    description = description;
    name = 'milk';
    invoke = run;
  })(),
])('a tool of an unknown kind stops the command %#', async (milk) => {
  for (const exported of [{ langChain, milk }, { tools: [langChain, milk] }])
    await expect(open(exported)).rejects.toThrow(/of a kind that is not read|under "args"/);
});

test.each([
  'return db.removeAll()',
  'return inputSchema.parse(input)',
  'return generateText({ tools: { a: { inputSchema } } })',
  'return run(new Agent({}))',
])('nobody is told to call a function that does: %s', (body) => {
  expect(() => chooseExport({ clear: new Function(body) }, 'farm.ts')).toThrow(
    expect.objectContaining({ fix: expect.not.stringContaining('clear(') }),
  );
});
