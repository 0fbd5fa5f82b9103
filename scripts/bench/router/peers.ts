import { createRequire } from 'node:module';
import MiniSearch from 'minisearch';
import type { RouterTool } from '../../../src/router/index.ts';

/** A search library used as a router: it gives the best tool and a score, or nothing. */
export type Peer = (
  tools: RouterTool[],
) => (request: string) => { tool: string; score: number } | undefined;

type Fields = Record<keyof typeof FIELD_WEIGHTS, string>;
type Step = (input: never) => unknown;

// The wink packages ship no types, so the little that is used of them is declared here.
interface Bm25 {
  defineConfig(config: { fldWeights: typeof FIELD_WEIGHTS }): void;
  definePrepTasks(tasks: Step[]): void;
  addDoc(fields: Fields, id: number): void;
  consolidate(): void;
  search(text: string, limit: number): [id: string, score: number][];
}
interface WinkUtils {
  string: { lowerCase(text: string): string; tokenize0(text: string): string[] };
  tokens: Record<'removeWords' | 'stem', (tokens: string[]) => string[]>;
}

const require = createRequire(import.meta.url);
const createBm25: () => Bm25 = require('wink-bm25-text-search');
const wink: WinkUtils = require('wink-nlp-utils');

const FIELD_WEIGHTS = { name: 2, description: 2, parameters: 1 };
const BM25_LEAST_DOCUMENTS = 3;

export function searchTerms(text: string): string[] {
  return wink.tokens.stem(
    wink.tokens.removeWords(wink.string.tokenize0(wink.string.lowerCase(text))),
  );
}

export const miniSearch: Peer = (tools) => {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: searchTerms,
    searchOptions: { boost: FIELD_WEIGHTS },
  });
  index.addAll(tools.map((tool) => ({ id: tool.name, ...fieldsOf(tool) })));
  return (request) => {
    const [best] = index.search(request);
    return best && { tool: best.id, score: best.score };
  };
};

export const winkBm25: Peer = (tools) => {
  const engine = createBm25();
  engine.defineConfig({ fldWeights: FIELD_WEIGHTS });
  engine.definePrepTasks([searchTerms]);
  for (let id = 0; id < Math.max(tools.length, BM25_LEAST_DOCUMENTS); id++) {
    const filler = 'qqfiller';
    const tool = tools[id];
    engine.addDoc(
      tool ? fieldsOf(tool) : { name: filler, description: filler, parameters: filler },
      id,
    );
  }
  engine.consolidate();
  return (request) => {
    const [best] = engine.search(request, 1);
    return best && { tool: tools[Number(best[0])]?.name ?? '', score: best[1] };
  };
};

function fieldsOf({ name, description = '', inputSchema }: RouterTool): Fields {
  return { name: spaced(name), description, parameters: textOf(inputSchema) };
}

function textOf(schema: unknown): string {
  if (typeof schema !== 'object' || schema === null) return '';
  const { description, enum: members, properties, items } = schema as Record<string, unknown>;
  const parts = Object.entries(properties ?? {}).flatMap(([key, value]) => [
    spaced(key),
    textOf(value),
  ]);
  const listed = Array.isArray(members) ? spaced(members.join(' ')) : '';
  return [description ?? '', listed, ...parts, textOf(items)].join(' ');
}

function spaced(identifier: string): string {
  return identifier.replace(/(?<=[a-z\d])(?=[A-Z])|[_.]/g, ' ');
}
