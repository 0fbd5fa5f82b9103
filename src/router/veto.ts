import { type Match, namesAnAction } from './match-words.ts';
import type { Reading } from './reading.ts';
import { isChangingVerb } from './text/verbs.ts';
import type { Word } from './text/words.ts';
import type { ToolIndex } from './tools/catalogue.ts';

/**
 * The action that a request forbids, unless it plainly asks for something else as well.
 * Negated words earn no points, but "Leave LV-204: don't cancel it" has other words that do.
 */
export function forbiddenAction(
  reading: Reading,
  catalogue: ToolIndex,
  best: Match | undefined,
): Word | undefined {
  const actions = reading.negations
    .map(({ action }) => action)
    .filter((action) => namesAnAction(action, catalogue));
  if (!best) return actions[0];
  const { tool, hits } = best;
  const isAskedFor = (stem: string): boolean => hits.some(({ word }) => word.stem === stem);
  return actions.find((action) => {
    const term = tool.terms.get(action.stem);
    if (!isChangingVerb(action)) return term?.inName && !hits.some(({ term }) => term.inName);
    // Even "don't cancel LV-1, cancel LV-2" is refused: a wrong guess there cannot be undone.
    if (term?.inName || isAskedFor(action.stem)) return true;
    return (
      (tool.changesData || term?.inDescription) && !hits.some(({ word }) => isChangingVerb(word))
    );
  });
}
