import type { EmbeddingModel } from 'ai';
import { toolsOfLabel } from '../judge/label.ts';
import type { Outcome } from '../judge/outcome.ts';
import type { ToolSpec } from '../model/request.ts';
import type { RequestCase } from './cases/case.ts';
import type { LabOptions } from './options.ts';
import type { TestedTools } from './run-cases.ts';

/** What the search found for one case. */
export interface Shortlist {
  /** Best first. */
  names: string[];
  /** The case's outcome when it cannot pass with these tools, whatever the model does. */
  dropped?: Outcome;
}

export interface Shortlists {
  size: number;
  /** The embedding model, or "words". */
  search: string;
  byCase: Map<RequestCase, Shortlist>;
}

/** As with an agent's `activeTools`, they keep the order of the whole list. */
export function offeredTools(tested: TestedTools, names?: string[]): TestedTools {
  if (!names) return tested;
  return { ...tested, tools: tested.tools.filter(({ name }) => names.includes(name)) };
}

function shortlistOf(each: RequestCase, ranked: string[], size: number): Shortlist {
  const names = ranked.slice(0, size);
  const wanted = toolsOfLabel(each);
  const absent = wanted.filter((tool) => tool !== null).filter((tool) => !names.includes(tool));
  const [tool] = absent;
  if (tool === undefined || (!each.calls && absent.length < wanted.length)) return { names };
  const place = ranked.indexOf(tool) + 1;
  const why = place > 0 ? `it came in place ${place}` : 'it has no word in common with the request';
  const dropped: Outcome = {
    kind: 'not-shortlisted',
    happened: `The search left ${tool} out of its first ${size}: ${why}.`,
    advice: `The model was never offered ${tool}. Put the words that people ask with in its description, or offer more tools.`,
    blames: tool,
  };
  return { names, dropped };
}

/** Searches once for each request, before any language model is asked. */
export async function findShortlists(
  tools: ToolSpec[],
  cases: RequestCase[],
  size: number,
  { embeddingModel: given, signal }: Pick<LabOptions, 'embeddingModel' | 'signal'>,
): Promise<Shortlists> {
  const { createSearch } = await import('../search/index.ts');
  const model =
    typeof given === 'string'
      ? await (await import('../model/embedding.ts')).connectEmbedding(given)
      : given;
  const search = createSearch({ embeddingModel: model as EmbeddingModel | undefined });
  const byCase = new Map<RequestCase, Shortlist>();
  for (const each of cases) {
    signal?.throwIfAborted();
    byCase.set(each, shortlistOf(each, await search({ query: each.request, tools }), size));
  }
  return { size, search: model?.modelId ?? 'words', byCase };
}
