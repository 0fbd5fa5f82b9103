import type { EmbeddingModelV4 } from '@ai-sdk/provider';
import { embedMany } from 'ai';
import { count } from '../../../src/base/phrases.ts';
import type { SearchTool } from '../../../src/search/index.ts';
import { note } from '../../../src/views/terminal/output.ts';
import { median } from '../measure.ts';
import type { SearchCase, SearchCases } from './cases.ts';
import { miniSearchOf, ourSearch, type Ranker, sdkSearch } from './contenders.ts';

const MANY_TOOLS = 1000;
const ROUNDS = 5;

function row([label = '', ...cells]: string[]): string {
  return label.padEnd(40) + cells.map((cell) => cell.padStart(12)).join('');
}

/** Swaps the third and fourth letters of every word of five letters or more. */
function misspelt({ request, tool }: SearchCase): SearchCase {
  return { request: request.replace(/\b([a-z]{2})([a-z])([a-z])(?=[a-z])/gi, '$1$3$2'), tool };
}

async function percentFound(rank: Ranker, cases: SearchCase[]): Promise<[string, string]> {
  const places: number[] = [];
  for (const { request, tool } of cases) places.push((await rank(request)).indexOf(tool));
  const within = (most: number): string =>
    ((100 * places.filter((place) => place >= 0 && place < most).length) / cases.length).toFixed(1);
  return [within(1), within(5)];
}

/** Embeds each text once for all the rows, and the requests in batches, which is far quicker. */
async function primed(model: EmbeddingModelV4, requests: string[]): Promise<EmbeddingModelV4> {
  const vectors = new Map<string, number[]>();
  const doEmbed: EmbeddingModelV4['doEmbed'] = async ({ values }) => {
    const fresh = values.filter((text) => !vectors.has(text));
    const { embeddings } = await embedMany({ model, values: fresh });
    for (const [at, text] of fresh.entries()) vectors.set(text, embeddings[at] ?? []);
    return { embeddings: values.map((text) => vectors.get(text) ?? []), warnings: [] };
  };
  await doEmbed({ values: requests });
  return { ...model, doEmbed };
}

export async function reportAccuracy(
  { tools, known, unseen }: SearchCases,
  model?: EmbeddingModelV4,
): Promise<string> {
  const requestsFor = (name: string): string[] =>
    known.flatMap(({ request, tool }) => (tool === name ? request : []));
  const examples = Object.fromEntries(tools.map(({ name }) => [name, requestsFor(name)]));
  const contenders: [string, Ranker][] = [
    ["The AI SDK's toolSearch()", sdkSearch(tools)],
    ['MiniSearch', miniSearchOf(tools)],
    ['MiniSearch, fuzzy', miniSearchOf(tools, { fuzzy: 0.3 })],
    ['createSearch', ourSearch(tools)],
    ['MiniSearch, examples', miniSearchOf(tools, { examples })],
    ['createSearch, examples', ourSearch(tools, { examples })],
  ];

  const lines = [
    `The right tool of ${tools.length}, in percent of ${count(unseen.length, 'unseen request')}`,
    row(['', 'First', 'First five', 'With typos']),
  ];
  for (const [label, rank] of contenders) {
    const [, despiteTypos] = await percentFound(rank, unseen.map(misspelt));
    lines.push(row([label, ...(await percentFound(rank, unseen)), despiteTypos]));
  }
  if (model) {
    note(`Embedding ${count(tools.length + known.length + unseen.length, 'text')}.`);
    const embeddingModel = await primed(
      model,
      unseen.map(({ request }) => request),
    );
    for (const [suffix, options] of [
      ['', {}],
      [', examples', { examples }],
    ] as const) {
      const found = await percentFound(ourSearch(tools, { embeddingModel, ...options }), unseen);
      lines.push(row([`createSearch, ${model.modelId}${suffix}`, ...found]));
    }
  }
  return lines.join('\n');
}

/** The real tools, then made-up ones that have the known requests as their descriptions. */
function manyTools({ tools, known }: SearchCases): SearchTool[] {
  return Array.from({ length: MANY_TOOLS }, (_, at) => {
    const { tool, request } = known[at % known.length] as SearchCase;
    return tools[at] ?? { name: `${tool}_${at}`, description: request };
  });
}

async function msOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function reportSpeed(cases: SearchCases): Promise<string> {
  const tools = manyTools(cases);
  const contenders = Object.entries({ MiniSearch: miniSearchOf, createSearch: ourSearch }).map(
    ([label, build]) => ({ label, build, first: [] as number[], later: [] as number[] }),
  );
  // They take turns, so that a busy moment on the machine slows both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { build, first, later } of contenders) {
      const started = performance.now();
      const rank = build(tools);
      await rank('first');
      first.push(performance.now() - started);
      for (const { request } of cases.unseen) later.push(await msOf(() => rank(request)));
    }
  }
  return [
    `Median milliseconds among ${count(MANY_TOOLS, 'tool')}, by words alone`,
    row(['', 'Indexing', 'A query']),
    ...contenders.map(({ label, first, later }) =>
      row([label, median(first).toFixed(0), median(later).toFixed(3)]),
    ),
  ].join('\n');
}
