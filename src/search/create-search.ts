import type { EmbeddingModel } from 'ai';
import { createEmbedder, type Embedder } from './embedder.ts';
import { indexMeanings } from './meaning-scores.ts';
import {
  checkSearchOptions,
  listTools,
  readEntry,
  readExamples,
  type SearchEntry,
  type SearchedTools,
  type SearchTool,
} from './read-input.ts';
import { indexWords } from './word-scores.ts';

export interface SearchOptions {
  /** Any AI SDK embedding model. With one, tools are found by meaning as well as by words. */
  embeddingModel?: EmbeddingModel;
  /** For a tool's name, requests that should find it. A language model is never sent them. */
  examples?: Record<string, readonly string[]>;
}

export interface SearchRequest<Tools extends SearchedTools = SearchedTools> {
  query: string;
  tools: Tools;
}

/** Given an agent's tools, the names have the type that `activeTools` wants. */
type NameIn<Tools> = Tools extends readonly SearchTool[] ? string : keyof Tools & string;

/** The names of the tools that fit a query, best first. */
export type Search = <Tools extends SearchedTools>(
  request: SearchRequest<Tools>,
) => Promise<NameIn<Tools>[]>;

// What a point for shared words is worth, beside one standard deviation of nearness in meaning.
const WORDS_BESIDE_MEANING = 0.18;
// One search may serve a few agents, each with its own tools.
const INDEXES_KEPT = 8;

interface Index {
  entries: SearchEntry[];
  rank(query: string): Promise<string[]>;
}

function buildIndex(entries: SearchEntry[], embedder?: Embedder): Index {
  const wordScores = indexWords(entries);
  const byName = new Map(entries.map(({ name }, tool) => [name.toLowerCase(), tool]));
  let meaningScores: Awaited<ReturnType<typeof indexMeanings>> | undefined;

  async function rank(query: string): Promise<string[]> {
    const scores = wordScores(query);
    const named = byName.get(query.trim().toLowerCase());
    if (named !== undefined) scores[named] = Number.POSITIVE_INFINITY;
    if (embedder) {
      meaningScores ??= await indexMeanings(entries, embedder);
      for (const [tool, nearness] of meaningScores(await embedder.query(query)).entries()) {
        scores[tool] = nearness + WORDS_BESIDE_MEANING * (scores[tool] ?? 0);
      }
    }
    const found: { name: string; score: number }[] = [];
    entries.forEach(({ name }, tool) => {
      const score = scores[tool] ?? 0;
      if (embedder || score > 0) found.push({ name, score });
    });
    return [...new Set(found.sort((a, b) => b.score - a.score).map(({ name }) => name))];
  }
  return { entries, rank };
}

// The SDK passes a new list on every call, so lists are compared by what they hold.
function isIndexOf({ entries }: Index, tools: readonly SearchTool[]): boolean {
  const isSame = ({ name, description }: SearchEntry, at: number): boolean =>
    name === tools[at]?.name && description === (tools[at].description ?? '');
  return entries.length === tools.length && entries.every(isSame);
}

/** A search among tools, for the AI SDK's `toolSearch({ search })` or for `prepareStep`. */
export function createSearch(options: SearchOptions = {}): Search {
  checkSearchOptions(options);
  const examples = readExamples(options.examples);
  const { embeddingModel } = options;
  const embedder = embeddingModel === undefined ? undefined : createEmbedder(embeddingModel);
  let indexes: Index[] = [];

  function indexOf(tools: readonly SearchTool[]): Index {
    const known = indexes.find((index) => isIndexOf(index, tools));
    if (known) return known;
    const entries = tools.map((tool) => readEntry(tool, examples));
    const index = buildIndex(entries, embedder);
    indexes = [index, ...indexes].slice(0, INDEXES_KEPT);
    return index;
  }

  return async <Tools extends SearchedTools>(request: SearchRequest<Tools>) => {
    if (typeof request?.query !== 'string') {
      throw new TypeError('A search takes { query, tools }, where query is text.');
    }
    const tools = listTools(request.tools);
    if (tools.length === 0 || !request.query.trim()) return [];
    return (await indexOf(tools).rank(request.query)) as NameIn<Tools>[];
  };
}
