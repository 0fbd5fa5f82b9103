import { type Binding, type Candidate, chooseValues } from './arguments/bind.ts';
import { findMissing } from './arguments/build-call.ts';
import { findCandidates } from './arguments/candidates.ts';
import type { Hit, Match } from './match-words.ts';
import type { Reading } from './reading.ts';
import { wordIndexAt } from './text/words.ts';
import { takesText } from './tools/parameter-kind.ts';
import { VALUES, WORDS } from './weights.ts';
import { hasWording, opensWithWording, stopWordHits } from './wording.ts';

/** A tool whose words matched well enough for its values to be looked for. */
export interface Contender extends Match, Binding {
  missing: string[];
  /** The tool has every word that says what is wanted. */
  isWorded: boolean;
  /** It changes data, and the request only asks to see. */
  isUnasked: boolean;
  /** The part of the score that is for matching early words. It never breaks a tie. */
  earlyPoints: number;
}

const MOST_MISSING_COUNTED = 3;

/** Takes a closer look at a tool that matched: at its values, and at the request's exact wording. */
export function toContender({ tool, hits, score }: Match, reading: Reading): Contender {
  const { values, seconds } = chooseValues(findCandidates(reading, tool, tool.parameters));
  const missing = findMissing(tool, new Set(values.map(({ parameter }) => parameter.name)));
  const stopWords = stopWordHits(tool, hits, reading);
  const hasAll = hasWording(tool, reading);
  const opens = opensWithWording(tool, reading);
  const wordy = tool.parameters.filter((it) => takesText(it) || it.kind === 'place');
  const isWorded = hasAll || (opens && wordy.some(({ required }) => required));
  const hasVerb = hits.some(({ word }) => tool.verbs.has(word.stem) && !word.plain.endsWith('ed'));
  const isUnasked = tool.effect === 'changes' && reading.asksToSee && !hasAll && !hasVerb;
  const points =
    score +
    pointsForValues(values, missing) +
    WORDS.anywhere * stopWords.filter(({ term }) => term.inName).length +
    (hasAll || opens ? WORDS.wholeWording : 0);
  const earlyPoints = pointsForEarlyWords(hits, reading);
  score = points * (isUnasked ? WORDS.unaskedChange : 1) + earlyPoints;
  hits = [...hits, ...stopWords];
  return { tool, hits, values, seconds, missing, isWorded, isUnasked, earlyPoints, score };
}

function pointsForValues(values: Candidate[], missing: string[]): number {
  const required = values.filter((value) => value.parameter.required && value.source !== 'request');
  return (
    VALUES.sure * values.filter(({ score }) => score >= VALUES.sureFrom).length +
    VALUES.known * values.filter(({ source }) => source === 'known').length +
    (VALUES.allRequired * required.length) / Math.max(1, required.length + missing.length) +
    VALUES.notMissing * Math.max(0, MOST_MISSING_COUNTED - missing.length)
  );
}

/** People say what they want first, and give the details after. */
function pointsForEarlyWords(hits: Hit[], { words }: Reading): number {
  return hits
    .filter(({ term }) => term.field !== 'parameter')
    .map(({ word }) => WORDS.early / (1 + wordIndexAt(words, word.start) / WORDS.earlyHalvesAt))
    .reduce((sum, points) => sum + points, 0);
}
