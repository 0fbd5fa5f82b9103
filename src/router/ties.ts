import type { Contender } from './contender.ts';
import type { Word } from './text/words.ts';
import type { Term, Tool } from './tools/catalogue.ts';
import { TIE } from './weights.ts';

/** The best tool and all that match about as well. One alone means that there is no tie. */
export function tiedWith(best: Contender, contenders: Contender[]): Contender[] {
  return contenders.filter((rival) => rival === best || isTied(best, rival));
}

function isTied(best: Contender, rival: Contender): boolean {
  const lead = best.score - best.earlyPoints - (rival.score - rival.earlyPoints);
  if (lead <= TIE.always) return !isNamedApart(best, rival) || wordsTellApart(rival, best);
  if (rival.isUnasked && !best.isUnasked) return false;
  if (wordsTellApart(best, rival) || valuesTellApart(best, rival)) return false;
  if (lead <= TIE.onSameWords) return true;
  return descriptionOverlap(best.tool, rival.tool) >= TIE.sharedDescription;
}

/** The "compound" of `compound_interest`, when the other tool says it of a parameter at most. */
function isNamedApart(one: Contender, other: Contender): boolean {
  const named = one.hits.filter(({ term, strength }) => term.inName && strength === 1);
  return named.some(({ word }) => !other.tool.wording.has(word.stem));
}

function wordsTellApart(best: Contender, rival: Contender): boolean {
  return best.hits.some(({ word, term }) => {
    const theirs = termOf(rival.tool, word);
    return !theirs || (term.field !== 'parameter' && theirs.field === 'parameter');
  });
}

function termOf({ terms, wording }: Tool, { stem }: Word): Term | undefined {
  return terms.get(stem) ?? wording.get(stem);
}

function valuesTellApart(best: Contender, rival: Contender): boolean {
  if (best.values.length > rival.values.length) return true;
  return best.values.length > 0 && best.missing.length < rival.missing.length;
}

/** The share of the longer description's words that the other has too. */
function descriptionOverlap(a: Tool, b: Tool): number {
  const own = [...a.terms].filter(([, term]) => term.inDescription);
  const shared = own.filter(([stem]) => b.terms.get(stem)?.inDescription);
  return shared.length / Math.max(1, a.descriptionSize, b.descriptionSize);
}

/** The request's words that every one of the tools has. */
export function sharedWords(tied: Contender[]): string[] {
  return (tied[0]?.hits ?? [])
    .filter(({ word }) => tied.every(({ tool }) => termOf(tool, word)))
    .map(({ word }) => word.text);
}
