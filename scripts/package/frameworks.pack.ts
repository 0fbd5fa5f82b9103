// Agents that the real frameworks made. A tool that runs ends its process, which fails the test.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { courseRoot } from '../../src/base/paths.ts';
import { lab } from '../../src/index.ts';
import { scripted } from '../../src/model/scripted.ts';
import { scratch } from '../../src/testing/fixtures.ts';
import { chooseExport } from '../../src/tools/choose-export.ts';
import { loadTools } from '../../src/tools/load-tools.ts';

const { folder } = scratch();
const at = (source: string): string => join(folder, source.replace(/#|$/, '.mjs$&'));
/** A framework takes seconds to load, so only a whole module gets a process, as a command gives it. */
async function toolsAt(source: string): Promise<string | object> {
  const [file = '', name] = at(source).split('#');
  if (!name) return file;
  const exported = await import(pathToFileURL(file).href);
  return chooseExport({ [name]: exported[name] }, source) as object;
}
const INSTRUCTIONS = 'You work at a library.';

beforeAll(() => {
  cpSync(join(courseRoot, 'scripts', 'package', 'frameworks'), folder, { recursive: true });
  const quickly = ['--prefer-offline', '--no-audit', '--no-fund', '--ignore-scripts'];
  const install = ['install', '--omit=optional', '--legacy-peer-deps', ...quickly];
  execFileSync(process.execPath, [process.env.npm_execpath ?? '', ...install], {
    cwd: folder,
    stdio: 'pipe',
  });
});

test.each([
  ['langchain#agent', INSTRUCTIONS],
  ['langchain#react', undefined],
  ['langchain#bound', undefined],
  ['mastra', INSTRUCTIONS],
  ['mastra#dynamic', INSTRUCTIONS],
  ['mastra#app', INSTRUCTIONS],
  ['openai-agents', INSTRUCTIONS],
  ['genkit', INSTRUCTIONS],
  ['genkit#named', INSTRUCTIONS],
  ['genkit#prompt', INSTRUCTIONS],
  ['genkit#flow', undefined],
])('%s is read', async (source, instructions) => {
  expect(await loadTools(await toolsAt(source))).toMatchObject({
    instructions,
    tools: [
      {
        name: 'find',
        description: 'Finds a book by its title.',
        inputSchema: { required: ['title'] },
      },
      { name: 'fine', inputSchema: { properties: { cents: { type: 'number' } } } },
    ],
  });
});

test('sub-agents and handoffs are offered as tools', async () => {
  const [mastra, openAi, handoff] = await Promise.all(
    ['mastra#lead', 'openai-agents#lead', 'openai-agents#handoffAsSent'].map(async (source) =>
      loadTools(await toolsAt(source)),
    ),
  );
  expect(mastra?.tools).toMatchObject([{ name: 'agent-desk', description: 'Lends books.' }]);
  expect(openAi?.tools).toMatchObject([{ name: 'ask' }, handoff?.tools[0], { name: 'to_desk' }]);
});

test.each([
  ['langchain', 500, true],
  ['langchain#agent', 5, false],
  ['langchain#graph', 5, true],
  ['mastra#agent', 500, true],
  ['mastra#set', 5, false],
  ['openai-agents#agent', 500, true],
  ['openai-agents#list', 5, false],
  ['genkit#list', 500, false],
])('in a task on %s, a fine of %i needs approval: %s', async (source, cents, asks) => {
  const { model } = scripted([[{ tool: 'fine', input: { cents } }], 'It is charged.']);
  const steps = [
    { tool: 'fine', args: { cents }, result: 'ok', ...(asks && { approval: 'granted' }) },
    { reply: true },
  ];
  const report = await lab({
    tools: await toolsAt(source),
    cases: [{ request: 'Fine me', steps }],
    model,
  });
  expect(report.passed, JSON.stringify(report)).toBe(1);
});
