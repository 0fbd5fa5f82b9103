import { generateText, jsonSchema, toolSearch } from 'ai';
import MiniSearch from 'minisearch';
import { scripted } from '../../../src/model/scripted.ts';
import { createSearch, type SearchOptions, type SearchTool } from '../../../src/search/index.ts';
import { nameInWords } from '../../../src/search/terms.ts';
import { searchTerms } from '../router/peers.ts';

export type Ranker = (query: string) => string[] | Promise<string[]>;

/** The real `toolSearch()`. It runs only within a generation, so a scripted model calls it. */
export function sdkSearch(tools: SearchTool[]): Ranker {
  const inputSchema = jsonSchema({ type: 'object' });
  const deferred = Object.fromEntries(
    tools.map(({ name, description }) => [name, { description, inputSchema, deferLoading: true }]),
  );
  return async (query) => {
    const { staticToolResults } = await generateText({
      model: scripted([{ tool: 'searchForTools', input: { query } }]).model,
      tools: { ...deferred, searchForTools: toolSearch() },
      prompt: query,
    });
    return staticToolResults.flatMap(({ output }) => output.tools.map(({ name }) => name));
  };
}

/** With a stemmer and a list of stop words, without which it does much worse. */
export function miniSearchOf(
  tools: SearchTool[],
  { examples = {}, fuzzy }: Pick<SearchOptions, 'examples'> & { fuzzy?: number } = {},
): Ranker {
  const index = new MiniSearch({
    fields: ['name', 'description'],
    tokenize: searchTerms,
    searchOptions: { fuzzy },
  });
  for (const { name, description = '' } of tools) {
    const text = [description, ...(examples[name] ?? [])].join('\n');
    index.add({ id: name, name: nameInWords(name), description: text });
  }
  return (query) => index.search(query).map(({ id }) => id);
}

export function ourSearch(tools: SearchTool[], options?: SearchOptions): Ranker {
  const search = createSearch(options);
  // The SDK copies the list for each query, so recognising it is part of the cost.
  return (query) => search({ query, tools: [...tools] });
}
