import { chooseValues } from './arguments/bind.ts';
import { findMissing } from './arguments/build-call.ts';
import { type Candidate, RULED_OUT } from './arguments/candidate.ts';
import { findCandidates } from './arguments/candidates.ts';
import type { Hit, Match } from './match-words.ts';
import type { Reading } from './reading.ts';
import { overlaps, wordIndexAt } from './text/words.ts';
import { VALUES, WORDS } from './weights.ts';
import { hasWording, stopWordHits } from './wording.ts';

/** A tool whose words matched well enough for its values to be looked for. */
export interface Contender extends Match {
  values: Candidate[];
  missing: string[];
  /** What nearly suits a missing parameter: a name with no cue, or an amount in another unit. */
  unbound: Candidate[];
  /** It changes data, and the request only asks to see. */
  isUnasked: boolean;
  /** The part of the score that is for matching early words. It never breaks a tie. */
  earlyPoints: number;
}

const MOST_MISSING_COUNTED = 3;

/** Takes a closer look at a tool that matched: at its values, and at the request's exact wording. */
export function toContender({ tool, hits, score }: Match, reading: Reading): Contender {
  const candidates = findCandidates(reading, tool, tool.parameters);
  const values = chooseValues(candidates);
  const missing = findMissing(
    tool,
    values.map(({ parameter }) => parameter),
  );
  const stopWords = stopWordHits(tool, hits, reading);
  const isWorded = hasWording(tool, reading);
  const hasVerb = hits.some(({ word }) => tool.verbs.has(word.stem) && !word.plain.endsWith('ed'));
  const isUnasked = tool.effect === 'changes' && reading.asksToSee && !isWorded && !hasVerb;
  const points =
    score +
    pointsForValues(values, missing) +
    WORDS.anywhere * stopWords.filter(({ term }) => term.inName).length +
    (isWorded ? WORDS.wholeWording : 0);
  const earlyPoints = pointsForEarlyWords(hits, reading);
  return {
    tool,
    hits: [...hits.map((hit) => weakenIfName(hit, values)), ...stopWords],
    values,
    missing,
    unbound: findUnbound(candidates, missing),
    isUnasked,
    earlyPoints,
    score: points * (isUnasked ? WORDS.unaskedChange : 1) + earlyPoints,
  };
}

function pointsForValues(values: Candidate[], missing: string[]): number {
  const required = values.filter(
    ({ parameter, source }) => parameter.required && source !== 'request',
  ).length;
  return (
    VALUES.sure * values.filter(({ score }) => score >= VALUES.sureFrom).length +
    VALUES.known * values.filter(({ source }) => source === 'known').length +
    (VALUES.allRequired * required) / Math.max(1, required + missing.length) +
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

/** The Lisbon of an example in the description is a value, and not what the tool is about. */
function weakenIfName(hit: Hit, values: Candidate[]): Hit {
  const isName = values.some((value) => value.source === 'name' && overlaps(value, hit.word));
  return isName && !hit.term.inName ? { ...hit, strength: WORDS.insideValue } : hit;
}

function findUnbound(candidates: Candidate[][], missing: string[]): Candidate[] {
  return candidates
    .filter(([first]) => first && missing.includes(first.parameter.name))
    .flatMap((own) => {
      const name = own.find(({ source }) => source === 'name');
      return own.filter((candidate) => candidate === name || candidate.score === RULED_OUT);
    });
}
