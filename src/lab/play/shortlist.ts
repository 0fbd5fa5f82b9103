import type { EmbeddingModel } from 'ai';
import type { Case } from '../../cases/case.ts';
import { promptOfHistory, titleOf } from '../../cases/history.ts';
import { callsOfStep } from '../../cases/label.ts';
import { hasVerdict, type Outcome } from '../../judge/outcome.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { RunOptions } from '../options.ts';
import { type CaseResult, resultOf } from '../run-cases.ts';
import type { TestedTools } from './player.ts';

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
  byCase: Map<Case, Shortlist>;
}

/** As with an agent's `activeTools`, they keep the order of the whole list. */
export function offeredTools(tested: TestedTools, shortlist?: Shortlist): TestedTools {
  if (!shortlist) return tested;
  return { ...tested, tools: tested.tools.filter(({ name }) => shortlist.names.includes(name)) };
}

/** A follow-up such as "And in Rome?" has nothing to search by, so an agent keeps the tool that it called last. */
function lastCalled(each: Case, tools: ToolSpec[]): string[] {
  const name = promptOfHistory(each)
    .flatMap((message) => (message.role === 'assistant' ? message.content : []))
    .findLast((part) => part.type === 'tool-call')?.toolName;
  return tools.flatMap((tool) => (tool.name === name ? name : []));
}

function shortlistOf(each: Case, ranked: string[], kept: string[], size: number): Shortlist {
  const best = ranked.slice(0, Math.max(1, size - kept.length));
  const names = [...new Set([...best, ...kept, ...ranked.slice(0, size)])].slice(0, size);
  // Of each call's choice of tools, one is enough.
  const choices = (each.steps?.flatMap(callsOfStep) ?? each.calls ?? [each]).map(
    ({ tool = null }) => [tool].flat(),
  );
  const [tool] = choices.find((some) => some.every((name) => name && !names.includes(name))) ?? [];
  if (!tool) return { names };
  const place = ranked.indexOf(tool) + 1;
  const why = place > 0 ? `it came in place ${place}` : 'it has no word in common with the request';
  const dropped: Outcome = {
    kind: 'not-shortlisted',
    happened: `The search left ${tool} off a shortlist of ${size}: ${why}.`,
    advice: `The model was never offered ${tool}. Put the words that people ask with in its description, or offer more tools.`,
    blames: tool,
  };
  return { names, dropped };
}

/** Searches once for each case, by all that its user says, before any language model is asked. */
export async function findShortlists(
  tools: ToolSpec[],
  cases: Case[],
  size: number,
  { embeddingModel: given, signal }: Pick<RunOptions, 'embeddingModel' | 'signal'>,
): Promise<Shortlists> {
  const { createSearch } = await import('../../search/index.ts');
  const model =
    typeof given === 'string'
      ? await (await import('../../model/embedding.ts')).connectEmbedding(given)
      : given;
  const search = createSearch({ embeddingModel: model as EmbeddingModel | undefined });
  const byCase = new Map<Case, Shortlist>();
  for (const each of cases) {
    signal?.throwIfAborted();
    const later = (each.steps ?? []).flatMap((step) => ('user' in step ? step.user : []));
    const ranked = await search({ query: [titleOf(each), ...later].join('\n'), tools });
    byCase.set(each, shortlistOf(each, ranked, lastCalled(each, tools), size));
  }
  return { size, search: model?.modelId ?? 'words', byCase };
}

/** Blames the search, and not the model, for a case whose tool was never offered. */
export function withDropped(result: CaseResult, shortlists?: Shortlists): CaseResult {
  const outcome = shortlists?.byCase.get(result.case)?.dropped;
  if (!outcome || !hasVerdict(result) || result.outcome.kind === 'forbidden-call') return result;
  return resultOf(result.samples.map((sample) => ({ ...sample, outcome })));
}
