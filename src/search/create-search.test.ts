import { generateText, isStepCount, tool, toolSearch } from 'ai';
import { MockEmbeddingModelV4 } from 'ai/test';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { scripted } from '../model/scripted.ts';
import { createSearch } from './index.ts';

const tools = [
  { name: 'sendEmail', description: 'Sends an email to a contact.' },
  { name: 'getWeather', description: 'Returns the forecast for a city.' },
  { name: 'list_invoices', description: "Lists a customer's unpaid invoices." },
  { name: 'resizeImage', description: 'Makes an image larger or smaller.' },
  { name: 'upload', description: 'Puts an object in an S3 bucket.' },
  { name: 'menu', description: '查询餐厅的菜单' },
  { name: 'help' },
  { name: 'constructor', description: 'Hires a bricklayer in Australia.' },
];

/** Three directions of meaning. It notes every text that it is sent. */
function embedder(spread = 1) {
  const seen = [];
  const topics = [/forecast|umbrella/, /invoice|owe/, /email/];
  const model = new MockEmbeddingModelV4({
    maxEmbeddingsPerCall: 100,
    doEmbed: async ({ values }) => {
      seen.push(...values);
      const vectorOf = (text) => [1, ...topics.map((topic) => spread * Number(topic.test(text)))];
      return { embeddings: values.map(vectorOf), warnings: [] };
    },
  });
  return { model, seen };
}

describe('by words', () => {
  test.each([
    ['a word of the name', 'weather in Oslo', 'getWeather'],
    ['another form of a word', 'resizing', 'resizeImage'],
    ['a like spelling', 'Australian', 'constructor'],
    ['a related word', 'my photo', 'resizeImage'],
    ['a missing letter', 'wether', 'getWeather'],
    ['swapped letters', 'emial', 'sendEmail'],
    ['a typo in another form of a word', 'emials', 'sendEmail'],
    ['a wrong letter', 'imoge', 'resizeImage'],
    ['an extra letter', 'invoiices', 'list_invoices'],
    ['a name with a digit', 's3', 'upload'],
    ['a language without spaces', '我想看菜单', 'menu'],
    ['a name that is a stop word', ' Help ', 'help'],
  ])('finds a tool by %s', async (_how, query, name) => {
    expect((await createSearch()({ query, tools }))[0]).toBe(name);
  });

  test.each(['', '  ', 'what is it?', 'quantum zebra', 'Mean'])(
    'finds nothing for %j',
    async (query) => {
      expect(await createSearch()({ query, tools })).toEqual([]);
    },
  );

  test('an example finds a tool whose description does not', async () => {
    const examples = { getWeather: ['Do I need an umbrella?'], notOffered: ['umbrella'] };
    expect(await createSearch()({ query: 'umbrella', tools })).toEqual([]);
    expect(await createSearch({ examples })({ query: 'umbrella', tools })).toEqual(['getWeather']);
  });

  test('it follows a list that is changed in place', async () => {
    const search = createSearch();
    const own = structuredClone(tools);
    expect(await search({ query: 'zebra', tools: own })).toEqual([]);
    own[0].description = 'Feeds the zebra.';
    expect(await search({ query: 'zebra', tools: own })).toEqual(['sendEmail']);
  });

  test('any text gives names of the tools, each at most once', async () => {
    const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem());
    const anyTools = fc.uniqueArray(fc.record({ name: text.filter(Boolean), description: text }), {
      selector: ({ name }) => name,
    });
    const holds = fc.asyncProperty(text, anyTools, async (query, given) => {
      const names = await createSearch()({ query, tools: given });
      expect(new Set(names).size).toBe(names.length);
      expect(given.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    });
    await fc.assert(holds, { seed: 1, numRuns: 60 });
  });
});

describe('with an embedding model', () => {
  test.each([1, 0.05])('meaning outweighs a stray word, at a spread of %d', async (spread) => {
    const search = createSearch({ embeddingModel: embedder(spread).model });
    expect((await search({ query: 'what does my contact owe', tools }))[0]).toBe('list_invoices');
  });

  test('each tool and example is embedded once, whatever the lists and the overlap', async () => {
    const { model, seen } = embedder();
    const search = createSearch({ embeddingModel: model, examples: { help: ['I am lost'] } });
    await Promise.all(['one', 'two'].map((query) => search({ query, tools })));
    await search({ query: 'three', tools: tools.slice(2) });
    await search({ query: 'three', tools: [...tools, { name: 'added' }] });
    expect(new Set(seen).size).toBe(seen.length);
    expect(seen).toHaveLength(tools.length + ['I am lost', 'added', 'one', 'two', 'three'].length);
  });

  test('a failure says that embedding failed, and the next search tries again', async () => {
    const { model } = embedder();
    const { doEmbed } = model;
    const cause = new Error('quota used up');
    model.doEmbed = () => Promise.reject(cause);
    const search = createSearch({ embeddingModel: model });
    await expect(search({ query: 'umbrella', tools })).rejects.toMatchObject({
      message: expect.stringMatching(/^Embedding the tools with .* failed: quota used up/),
      cause,
    });
    model.doEmbed = doEmbed;
    expect((await search({ query: 'umbrella', tools }))[0]).toBe('getWeather');
  });

  test.each([[[[1]]], [[[1], [1, 2]]], [[[1], [Number.NaN]]], [[[], []]]])(
    'the vectors %j for two tools are refused',
    async (embeddings) => {
      const embeddingModel = new MockEmbeddingModelV4({
        maxEmbeddingsPerCall: 9,
        doEmbed: { embeddings, warnings: [] },
      });
      const found = createSearch({ embeddingModel })({ query: 'a', tools: tools.slice(0, 2) });
      await expect(found).rejects.toThrow(/^Embedding the tools .* failed/);
    },
  );
});

describe('in the AI SDK', () => {
  const toolSet = (deferLoading) =>
    Object.fromEntries(
      tools
        .slice(0, 4)
        .map(({ name, description }) => [
          name,
          tool({ description, deferLoading, inputSchema: z.object({}) }),
        ]),
    );

  async function offeredAtEachStep(firstMove, settings) {
    const offered = [];
    const { model } = scripted(({ index, request }) => {
      offered.push(request.tools.map(({ name }) => name));
      return index === 0 ? firstMove : 'Done.';
    });
    await generateText({ model, prompt: 'Hello', stopWhen: isStepCount(2), ...settings });
    return offered;
  }

  test('toolSearch loads what it finds', async () => {
    const search = toolSearch({ search: createSearch() });
    const move = { tool: 'search', input: { query: 'wether' } };
    expect(await offeredAtEachStep(move, { tools: { search, ...toolSet(true) } })).toEqual([
      ['search'],
      ['search', 'getWeather'],
    ]);
  });

  test("prepareStep can pass it an agent's own tools", async () => {
    const own = toolSet(false);
    const prepareStep = async () => ({
      activeTools: await createSearch()({ query: 'forecast', tools: own }),
    });
    expect(await offeredAtEachStep('Done.', { tools: own, prepareStep })).toEqual([['getWeather']]);
  });
});

test.each([
  [{ embedding: {} }, /no option "embedding"/],
  [{ embeddingModel: scripted([]).model }, /not an AI SDK embedding model/],
  [{ examples: ['rain'] }, /must map each tool's name/],
  [{ examples: { getWeather: 'rain' } }, /examples of getWeather must be a list/],
])('bad options are refused at once: %j', (options, message) => {
  expect(() => createSearch(options)).toThrow(message);
});

test.each([
  ['rain', /takes { query, tools }/],
  [{ query: 'rain' }, /tools must be a list/],
  [{ query: 'rain', tools: ['getWeather'] }, /an object with a name/],
  [{ query: 'rain', tools: { a: { description: () => 'Rain.' } } }, /description of a is not text/],
])('a bad request is refused: %j', async (request, message) => {
  await expect(createSearch()(request)).rejects.toThrow(message);
});
