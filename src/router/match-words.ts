import type { Reading } from './reading.ts';
import { isChangingVerb, isPlainVerb } from './text/verbs.ts';
import type { Word } from './text/words.ts';
import type { Term, Tool, ToolIndex } from './tools/catalogue.ts';
import { WORDS } from './weights.ts';

/** A word of the request that a tool has too. */
export interface Hit {
  word: Word;
  term: Term;
  /** Below 1 for a word that says little of the topic: "find", or the "York" of a value. */
  strength: number;
}

export interface Scored {
  tool: Tool;
  score: number;
}

export interface Match extends Scored {
  hits: Hit[];
}

/** A word of the request that at least one tool has. */
export interface Keyword {
  word: Word;
  terms: Term[];
  isValue: boolean;
  isNegated: boolean;
  strength: number;
}

/** A repeated word counts once, and a forbidden one ("don't cancel my leave") not at all. */
export function findKeywords(reading: Reading, catalogue: ToolIndex): Keyword[] {
  const { words, positions, partOf, negations } = reading;
  const negated = new Set(negations.flatMap(({ clause }) => clause));
  const actions = negations.filter(({ action }) => namesAnAction(action, catalogue));
  const forbidden = new Set(actions.flatMap(({ clause }) => clause));
  const keywords: Keyword[] = [];
  for (const [stem, places] of positions) {
    const terms = catalogue.termsByStem.get(stem);
    const at = places.find((place) => !negated.has(words[place] as Word)) ?? places[0] ?? 0;
    const word = words[at];
    if (!terms || !word?.meaningful || forbidden.has(word)) continue;
    const isValue = !!partOf[at] || /^\p{Lu}/u.test(word.text);
    const strength = isPlainVerb(word) ? WORDS.plainVerb : 1;
    keywords.push({ word, terms, isValue, isNegated: negated.has(word), strength });
  }
  return keywords;
}

/** The tools that share a word with the request, each with its points. */
export function scoreTools(keywords: Keyword[], { tools }: ToolIndex): Scored[] {
  const scores = new Float64Array(tools.length);
  for (const keyword of keywords) {
    const rarity = rarityOf(keyword.terms.length, tools.length);
    for (const term of keyword.terms) {
      const { index } = term.tool;
      scores[index] = (scores[index] ?? 0) + strengthOf(keyword, term) * rarity * term.points;
    }
  }
  return tools
    .filter(({ index }) => scores[index])
    .map((tool) => ({ tool, score: scores[tool.index] ?? 0 }));
}

/** Lists the words behind a score. Only the leading tools need that. */
export function withHits({ tool, score }: Scored, keywords: Keyword[]): Match {
  const hits: Hit[] = [];
  for (const keyword of keywords) {
    const term = tool.terms.get(keyword.word.stem);
    const strength = term ? strengthOf(keyword, term) : 0;
    if (term && strength > 0) hits.push({ word: keyword.word, term, strength });
  }
  return { tool, score, hits };
}

function strengthOf(keyword: Keyword, term: Term): number {
  if (keyword.isNegated && term.tool.effect === 'changes') return 0;
  if (keyword.isValue && term.field === 'parameter' && !term.inEnum) return WORDS.insideValue;
  return keyword.strength;
}

/** 1 for a word that one tool has, and less the more tools share it. */
function rarityOf(toolsWithWord: number, tools: number): number {
  return Math.sqrt(Math.log(1 + tools / toolsWithWord) / Math.log(1 + tools));
}

export function namesAnAction(word: Word, catalogue: ToolIndex): boolean {
  const terms = catalogue.termsByStem.get(word.stem) ?? [];
  const isOwn = terms.some((term) => term.inName || term.tool.verbs.has(word.stem));
  return isOwn || isPlainVerb(word) || isChangingVerb(word);
}
