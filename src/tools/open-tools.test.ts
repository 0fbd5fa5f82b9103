import { google } from '@ai-sdk/google';
import { APICallError, ToolLoopAgent, tool, toolSearch } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { activity } from '../base/activity.ts';
import { scripted } from '../model/scripted.ts';
import { scratch, TIME, WEATHER } from '../testing/fixtures.ts';
import { chooseExport } from './choose-export.ts';
import { loadTools, openTools, toolsAndCases } from './load-tools.ts';

const { write } = scratch();
const { model } = scripted([]);
const inputSchema = z.object({ city: z.string().refine((city) => city !== 'Mu', 'It sank') });
const getWeather = tool({ description: WEATHER.description, inputSchema });
const namesOf = ({ tools }) => tools.map(({ name }) => name);

function notices() {
  const seen = [];
  const listen = (text) => seen.push(text);
  activity.on('notice', listen);
  onTestFinished(() => activity.off('notice', listen));
  return () => seen.join('\n');
}

test('an agent is read as it would make its first call, and the rest is named', async () => {
  const said = notices();
  const open = await openTools(
    new ToolLoopAgent({
      model,
      temperature: 0.3,
      toolChoice: 'required',
      toolOrder: ['zoo'],
      prepareStep: () => ({}),
      toolsContext: { zoo: { town: 'Ghent' } },
      tools: {
        search: toolSearch(),
        getWeather,
        zoo: tool({ description: ({ context }) => `The zoo of ${context.town}.`, inputSchema }),
        later: { ...getWeather, deferLoading: true },
        web: google.tools.googleSearch({}),
      },
    }),
  );
  expect(namesOf(open)).toEqual(['zoo', 'getWeather', 'search']);
  expect(open.tools[0].description).toBe('The zoo of Ghent.');
  expect(open.settings).toEqual({ temperature: 0.3, toolChoice: { type: 'required' } });
  expect(said()).toMatch(/built-in.*: web.*deferLoading.*: later/s);
});

test('an agent of AI SDK 5 keeps its system prompt', async () => {
  const agent = { generate() {}, settings: { system: 'Be brief.', tools: { getWeather } } };
  expect(await loadTools(agent)).toMatchObject({ instructions: 'Be brief.', tools: [WEATHER] });
});

test.each([
  ['a set', { getWeather }],
  ['a list', [{ ...WEATHER, inputSchema }]],
  ['bare fields', [{ ...WEATHER, inputSchema: inputSchema.shape }]],
])("a zod schema in %s is converted, and checks a call as the app's would", async (_in, tools) => {
  const open = await openTools(tools);
  const validate = open.validators.get('getWeather');
  expect(open.tools).toMatchObject([WEATHER]);
  expect(await validate({ city: 'Mu' })).toBe('city: It sank');
  expect(await validate({ city: 'Ghent' })).toBeUndefined();
});

test('a tool that cannot be read stops a run, and lint is told of each', async () => {
  const tools = {
    dated: tool({ inputSchema: z.object({ day: z.date() }) }),
    needy: tool({ description: ({ context }) => context.town, inputSchema }),
    later: () => ({ inputSchema }),
    getWeather,
  };
  await expect(openTools(tools)).rejects.toThrow('The input of dated');
  const reasons = [];
  expect(namesOf(await loadTools(tools, undefined, ({ reason }) => reasons.push(reason)))).toEqual([
    'getWeather',
  ]);
  expect(reasons.join()).toMatch(/input of dated.*description of needy.*later is a function/s);
});

test('sources are joined, and a name that two share is reported', async () => {
  const said = notices();
  const first = write('first.json', { system: 'One.', tools: [WEATHER, TIME] });
  const later = { ...TIME, description: 'Later.' };
  const second = write('second.json', { system: 'Two.', tools: [later] });
  expect(await loadTools([first, second])).toMatchObject({
    instructions: 'One.\n\nTwo.',
    tools: [WEATHER, later],
    files: [first, second],
  });
  expect(said()).toContain(`${first} and ${second} both have a tool called getTime`);
});

test('a factory gets the wrapper to write', () => {
  const saveNote = new Function('session', 'return tool({ inputSchema })');
  const shopTools = new Function('db', 'user', 'return { buy: { inputSchema } }');
  expect(() => chooseExport({ format: String, saveNote, shopTools }, 'lib/a.ts')).toThrow(
    expect.objectContaining({
      fix: expect.stringContaining(`import { saveNote, shopTools } from './a.ts';
export const tools = {
  saveNote: saveNote({} as never),
  ...shopTools({} as never, {} as never),
};`),
    }),
  );
});

test("a Next.js module loads, and its schemas and its agent's model stay in reach", async () => {
  write('store.cts', "import 'server-only'; import './card.css'; export const sunk = 'Mu';");
  const file = write(
    'agent.mts',
    `import 'server-only';
    import { APICallError, ToolLoopAgent } from '${import.meta.resolve('ai')}';
    import { z } from '${import.meta.resolve('zod')}';
    import store from './store.cts';
    const model = {
      specificationVersion: 'v4', provider: 'own', modelId: 'one',
      async doGenerate({ seed, headers }) {
        if (!seed) return { content: [{ type: 'text', text: headers.team }] };
        throw new APICallError({ message: 'Slow down', url: '', statusCode: 429 });
      },
    };
    const inputSchema = z.object({ city: z.string().refine((city) => city !== store.sunk, 'It sank') });
    export const agent = Promise.resolve(new ToolLoopAgent({ model, headers: { team: 'red' }, tools: { go: { inputSchema } } }));`,
  );
  const open = await openTools(file);
  onTestFinished(open.close);
  expect(await open.validators.get('go')({ city: 'Mu' })).toBe('city: It sank');
  expect(open.model).toMatchObject({ provider: 'own', modelId: 'one' });
  expect((await open.model.doGenerate({ prompt: [] })).content).toMatchObject([{ text: 'red' }]);
  const error = await open.model.doGenerate({ prompt: [], seed: 1 }).catch((thrown) => thrown);
  expect([APICallError.isInstance(error), error.statusCode]).toEqual([true, 429]);
});

test.each([
  ['a map of descriptions', { getTime: TIME.description }, { tools: [TIME] }, /^$/],
  [
    'a request on each line',
    [{ tools: [TIME] }, {}, { tools: [WEATHER, TIME] }].map((more, at) => ({
      body: { messages: [{ role: 'system', content: `Hush ${at}.` }], ...more },
    })),
    { instructions: 'Hush 0.', tools: [TIME, WEATHER] },
    /different system prompts/,
  ],
  ['one page', { result: { tools: [TIME], nextCursor: 'b' } }, { tools: [TIME] }, /one page/],
  [
    'a Responses request',
    { input: [{ role: 'developer', content: 'Hush.' }], tool_choice: 'required', tools: [TIME] },
    { instructions: 'Hush.' },
    /not sent: tool_choice/,
  ],
  [
    "Gemini's request",
    {
      config: {
        systemInstruction: 'Hush.',
        temperature: 0.2,
        tools: [{ fileSearch: {} }, { functionDeclarations: [TIME], googleSearch: {} }],
      },
    },
    { instructions: 'Hush.', tools: [TIME], settings: { temperature: 0.2 } },
    /left out: fileSearch, googleSearch/,
  ],
])('%s is read', async (_what, content, wanted, notice) => {
  const said = notices();
  expect(await openTools(write('tools.json', content))).toMatchObject(wanted);
  expect(said()).toMatch(notice);
});

test.each([
  [
    { mcp: { servers: { a: { command: 'uvx', args: ['a', '--token', 's3'], env: { K: 's3' } } } } },
    /configures MCP servers.*a: "K=… uvx a --token …"/s,
  ],
  [{ mcpServers: { b: { url: 'https://u:s3@b.test/mcp?key=s3' } } }, /b: https:..b.test.mcp\?…$/],
  ['{\n// Ours\n"servers": {"c": {"command": "c"},}}', /c: mcp:c$/],
  [{ prompts: ['Hi'], providers: [{ id: 'echo' }] }, /is a promptfoo configuration/],
  [{ swagger: '2.0', paths: {} }, /is an OpenAPI document/],
  [{ name: 'shop', dependencies: {} }, /manifest/],
  [[{ request: 'Hi', tool: 'none' }], /holds cases/],
])('another kind of file is called what it is %#', async (content, said) => {
  const { message, fix } = await loadTools(write('other.json', content)).catch((error) => error);
  expect(`${message}\n${fix}`).toMatch(said);
});

test.each([
  ['twice.json', '[{"name": "a", "name": "b"}]', /line 1: the key "name" is given twice/],
  ['two.yaml', '- name: a\n---\n- name: b', /line 2: a second YAML document/],
])('%s is refused, with its line', async (name, text, message) => {
  await expect(loadTools(write(name, text))).rejects.toThrow(message);
});

test.each([
  ['my cases.csv', 'my cases.csv'],
  ['cases.json', 'cases.json'],
  ['more.ts#tools', undefined],
  ['node server.mjs --quiet', undefined],
  ['mcp:shop', undefined],
])('as the last word, %s gives the cases %s', (last, cases) => {
  const tools = cases ? ['tools.json'] : ['tools.json', last];
  expect(toolsAndCases(['tools.json', last])).toEqual({ tools, cases });
});

test('a package that is not installed is named, and the code is not blamed', async () => {
  const file = write('needs.mjs', "import '@acme/not-here/tools';");
  await expect(loadTools(file)).rejects.toThrow('needs the package @acme/not-here,');
});

test.each([
  ["throw new Error(['Bad settings', 1, 2, 3, 4, 'TILL_URL is missing'].join('\\n'));"],
  ["console.error('TILL_URL is missing'); throw new Error('Bad settings');"],
  ["console.error('TILL_URL is missing'); process.exit(1);"],
])('a module that fails to load names its missing setting: %s', async (code) => {
  const file = write('till.mjs', code.replace('TILL_URL', "TILL' + '_URL"));
  await expect(loadTools(file)).rejects.toThrow('TILL_URL is missing');
});
