import { ToolLoopAgent, tool } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { scripted } from '../model/scripted.ts';
import { scratch, TIME, TOOLS, WEATHER } from '../testing/fixtures.ts';
import { sendJson, serve } from '../testing/serve.ts';
import { chooseExport, exportsLeftOut } from './choose-export.ts';
import { toolsFromCode } from './from-code.ts';
import { loadMcpTools } from './from-mcp.ts';
import { loadTools } from './load-tools.ts';

const { write } = scratch();
const { name, description, inputSchema: schema } = WEATHER;

describe('a JSON catalogue', () => {
  const capitals = { ...schema, type: 'OBJECT', properties: { city: { type: 'STRING' } } };
  test.each([
    ['MCP', { jsonrpc: '2.0', result: { tools: [WEATHER] } }],
    ['OpenAI chat', [{ type: 'function', function: { name, description, parameters: schema } }]],
    [
      'OpenAI responses',
      [{ type: 'web_search' }, { type: 'function', name, description, parameters: schema }],
    ],
    ['a map by name', { [name]: { description, inputSchema: schema } }],
    ['Anthropic', { tools: [{ name, description, input_schema: schema }] }],
    [
      'Gemini',
      { tools: [{ functionDeclarations: [{ name, description, parameters: capitals }] }] },
    ],
  ])('in the shape of %s', async (_shape, content) => {
    expect((await loadTools(write('tools.json', content))).tools).toEqual([WEATHER]);
  });

  test('keeps annotations and the system prompt', async () => {
    const tools = [{ ...TIME, annotations: { readOnlyHint: true } }];
    const file = write('tools.json', { system: 'Be brief.', tools });
    expect(await loadTools(file)).toMatchObject({ instructions: 'Be brief.', tools, file });
  });

  test.each([
    [[], /has no tools/],
    [[WEATHER, WEATHER], /two tools are called "getWeather"/],
    [[WEATHER, { description }], /tool number 2 has no name/],
    [[{ name, inputSchema: { type: 'string' } }], /schema of getWeather/],
    [[{ name, description, schema }], /getWeather has its schema under "schema"/],
    [{ mcpServers: {} }, /lists no tools/],
  ])('is refused %#', async (content, message) => {
    await expect(loadTools(write('tools.json', content))).rejects.toThrow(message);
  });

  test('one unknown word is never run as a program', async () => {
    await expect(loadTools('node')).rejects.toThrow('There is no file or lesson "node"');
  });
});

describe('code', () => {
  const getWeather = tool({ description, inputSchema: z.object({ city: z.string() }) });
  const tools = { getWeather };
  const agent = new ToolLoopAgent({ model: scripted([]).model, instructions: 'Be brief.', tools });

  test.each([
    [{ agent }],
    [{ helper: agent, tools }],
    [{ default: tools }],
    [{ mine: tools }],
    [{ getWeather, n: 1 }],
    [{ tools: [WEATHER] }],
  ])('exports %#', async (exported) => {
    const loaded = await toolsFromCode(chooseExport(exported, 'a.ts'), 'a.ts');
    expect(loaded.tools).toMatchObject([WEATHER]);
    expect(loaded.instructions).toBe(
      Object.values(exported).includes(agent) ? 'Be brief.' : undefined,
    );
  });

  test('only the active tools of an agent are taken', async () => {
    const settings = { tools: { ...tools, other: getWeather }, activeTools: ['other'] };
    const narrowed = new ToolLoopAgent({ model: scripted([]).model, ...settings });
    expect((await toolsFromCode(narrowed, 'a.ts')).tools).toMatchObject([{ name: 'other' }]);
  });

  test('a tool that is exported beside the set is named as left out', () => {
    const exported = { tools, getWeather, spare: { ...getWeather } };
    expect(exportsLeftOut(exported, { tools: [WEATHER] })).toEqual(['spare']);
    expect(exportsLeftOut({ renamed: getWeather }, { tools: [WEATHER] })).toEqual([]);
  });

  test('each mistake is named', async () => {
    expect(() => chooseExport({ default: getWeather }, 'a.ts')).toThrow(/gives it no name/);
    const dated = { book: tool({ inputSchema: z.object({ day: z.date() }) }) };
    await expect(toolsFromCode(dated, 'a.ts')).rejects.toThrow(/a.ts: The input of book/);
  });

  test("a module's path aliases come from the tsconfig beside it", async () => {
    write('tsconfig.json', { compilerOptions: { paths: { '@/*': ['./*'] } } });
    write('weather.ts', `export const weather = ${JSON.stringify(WEATHER)};`);
    const file = write(
      'aliased.ts',
      "import { weather } from '@/weather'; export const tools = [weather];",
    );
    expect((await loadTools(file)).tools).toEqual([WEATHER]);
  });

  test('two agents need a choice, and an old tool a new key', async () => {
    expect(() => chooseExport({ a: agent, b: Object.create(agent) }, 'a.ts')).toThrow(
      /more than one.*a, b/,
    );
    await expect(
      toolsFromCode({ old: { description, parameters: schema } }, 'a.ts'),
    ).rejects.toThrow(/no inputSchema/);
  });
});

describe('an MCP server', () => {
  function answer({ method, params }, pages) {
    const serverInfo = { name: 'test', version: '1' };
    if (method === 'initialize')
      return {
        result: {
          protocolVersion: '2025-06-18',
          capabilities: { tools: {} },
          serverInfo,
          instructions: 'Be brief.',
        },
      };
    if (method !== 'tools/list') return { error: { code: -32601, message: 'No such method' } };
    const page = Number(params?.cursor ?? 0);
    return { result: { tools: [pages[page]], nextCursor: pages[page + 1] && String(page + 1) } };
  }

  test('at a URL is listed page by page, and asked for nothing else', async () => {
    vi.stubEnv('MCP_TOKEN', 'secret');
    const server = await serve(({ body, path }, response) => {
      if (path === '/mcp') return void response.writeHead(307, { location: '/mcp/' }).end();
      if (body?.id === undefined) return void response.writeHead(body ? 202 : 405).end();
      sendJson(response, 200, { jsonrpc: '2.0', id: body.id, ...answer(body, TOOLS) });
    });
    const loaded = await loadMcpTools({ server: `${server.url}/mcp` }).finally(server.close);
    expect(loaded).toEqual({ instructions: 'Be brief.', tools: TOOLS });
    const asked = server.requests.filter(
      ({ body, path }) => path === '/mcp/' && body?.method.startsWith('tools/'),
    );
    expect(asked.map(({ body }) => body.method)).toEqual(['tools/list', 'tools/list']);
    expect(asked[0].headers.authorization).toBe('Bearer secret');
  });

  test('that redirects to another origin is not followed there', async () => {
    const other = await serve((_request, response) => response.end());
    const server = await serve((_request, response) =>
      response.writeHead(307, { location: `${other.url}/mcp?key=1` }).end(),
    );
    const loading = loadMcpTools({ server: server.url }).finally(server.close).finally(other.close);
    await expect(loading).rejects.toThrow(`redirects to ${other.url}/mcp,`);
    expect(other.requests).toEqual([]);
  });

  test('by a command gets only the settings that it names, and may exit at the probe', async () => {
    for (const maker of ['GEMINI', 'OPENAI', 'ANTHROPIC']) vi.stubEnv(`${maker}_API_KEY`, 'key');
    vi.stubEnv('SHOP', 'open');
    const file = write(
      'server.cjs',
      `const description = [process.env.SHOP, process.env.TILL, ...Object.keys(process.env).filter((name) => /^(GEMINI|OPENAI|ANTHROPIC)_API_KEY/.test(name))].join();
      const pages = [{ name: 'a', description, inputSchema: { type: 'object' } }];
      console.log('A banner that is not JSON');
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        const body = JSON.parse(line);
        if (body.method === 'server/discover') process.exit(1);
        if ('id' in body) console.log(JSON.stringify({ jsonrpc: '2.0', id: body.id, ...(${answer})(body, pages) }));
      });`,
    );
    const { tools } = await loadMcpTools({
      server: `TILL='a=1 b' "${process.execPath}" "${file}"`,
    });
    expect(tools).toMatchObject([{ name: 'a', description: ',a=1 b' }]);
  });

  test.skipIf(process.platform === 'win32')(
    'behind a wrapper is ended, even if it resists',
    async () => {
      let isConnected = false;
      const witness = await serve((_request, response) => {
        isConnected = true;
        response
          .on('close', () => {
            isConnected = false;
          })
          .flushHeaders();
      });
      const file = write(
        'stubborn.cjs',
        `process.on('SIGTERM', () => {});
      require('http').get('${witness.url}', () =>
        require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
          const body = JSON.parse(line);
          if ('id' in body) console.log(JSON.stringify({ jsonrpc: '2.0', id: body.id, ...(${answer})(body, ${JSON.stringify(TOOLS)}) }));
        }));`,
      );
      const wrapper = write(
        'wrapper.cjs',
        `require('child_process').spawnSync(process.execPath, [${JSON.stringify(file)}], { stdio: 'inherit' });`,
      );
      expect((await loadTools(`"${process.execPath}" "${wrapper}"`)).tools).toEqual(TOOLS);
      await vi.waitFor(() => expect(isConnected).toBe(false), 10_000).finally(witness.close);
    },
  );

  test('that fails to start is quoted', async () => {
    const file = write('broken.cjs', 'console.error("SHOP is not set"); process.exit(1)');
    await expect(loadMcpTools({ server: `"${process.execPath}" "${file}"` })).rejects.toThrow(
      /SHOP is not set/,
    );
  });
});
