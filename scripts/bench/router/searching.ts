import type { SearchCases } from '../search/cases.ts';
import { miniSearchOf } from '../search/contenders.ts';
import { routerFor } from './measures.ts';
import { percent, table } from './reports.ts';

/** The router's ranking used as a search, on cases that it was not tuned on. */
export async function searchingReport({ tools, unseen }: SearchCases): Promise<string> {
  const route = routerFor(tools);
  const rankers = {
    'Tool School': (request: string) => route(request).ranking.map(({ tool }) => tool),
    MiniSearch: miniSearchOf(tools),
  };
  const rows = Object.entries(rankers).map(async ([name, rank]) => {
    const places = await Promise.all(
      unseen.map(async ({ request, tool }) => (await rank(request)).indexOf(tool)),
    );
    const among = (first: number): string =>
      percent(places.filter((place) => place >= 0 && place < first).length / places.length);
    return [name, among(1), among(5)];
  });
  const head = [`Searching ${tools.length} tools`, 'First', 'Among the first five'];
  return table(head, await Promise.all(rows));
}
