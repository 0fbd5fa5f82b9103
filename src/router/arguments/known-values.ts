import type { Reading } from '../reading.ts';
import { isDenied } from '../text/negation.ts';
import { wordSet } from '../text/word-set.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { KnownValue } from '../tools/read-known-values.ts';
import { allows } from './allows.ts';
import type { Candidate } from './bind.ts';
import { contextOf } from './context.ts';
import { cueScore } from './fit.ts';
import { isOldValue } from './ruled-out.ts';
import { BINDING } from './weights.ts';

/** Stop words that are often members of an enum. */
const SETTINGS = wordSet('on all both up');
/** A word inside one of these is not a word of the request. */
const SEALED = wordSet('url email code');
const DENIAL_REACH = 2;

/** Finds the members of an enum, and the examples that a description gives, in the request. */
export function knownCandidates(reading: Reading, parameter: Parameter): Candidate[] {
  const found: (Candidate | undefined)[] = [];
  for (const known of parameter.known)
    for (const at of reading.positions.get(known.stems[0] ?? '') ?? [])
      found.push(candidateAt(reading, parameter, known, at));
  return found.filter((candidate) => !!candidate);
}

function candidateAt(
  reading: Reading,
  parameter: Parameter,
  { value, stems }: KnownValue,
  at: number,
): Candidate | undefined {
  const { text, words, partOf } = reading;
  const run = words.slice(at, at + stems.length);
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || stems.some((stem, offset) => run[offset]?.stem !== stem)) return undefined;
  if (!allows(parameter.schema, value) || isDenied(text, words, at, DENIAL_REACH)) return undefined;

  const [start, end] = [first.start, last.end];
  // The SQL of PostgreSQL is not a word of its own.
  if (/\p{L}/u.test(text[start - 1] ?? '')) return undefined;
  const context = contextOf(reading, { start, end });
  if (context.isExcluded || isOldValue(context, parameter)) return undefined;
  // In "how many EUR is 20 USD?" the unit beside the amount is the one to start from.
  const followsAmount = partOf[at - 1]?.kind === 'number' && partOf[at - 1]?.end === start - 1;
  const side = context.side ?? (followsAmount ? 'start' : undefined);
  const cue = cueScore(parameter, { ...context, side });
  const around = partOf[at];
  if (!run.some((word) => word.meaningful)) {
    // A member such as "a" or "no" is too common a word to count unless something points to it.
    // One such as 2 is found as a number, which knows that 2.5 is not 2.
    const isPointedTo = cue > 0 || around || SETTINGS.has(first.plain);
    if (!isPointedTo || /^\d/.test(first.text)) return undefined;
  }
  const isMember = parameter.kind === 'choice';
  const isFragment = !!around && (around.start < start || around.end > end);
  if (isFragment && (!isMember || SEALED.has(around.kind))) return undefined;

  // "List all postgres servers" means postgres, though "all" is a member too.
  const base = isMember && first.plain !== 'all' ? BINDING.member : BINDING.example;
  const score =
    base + cue + BINDING.perWordOfMember * stems.length - (isFragment ? BINDING.fragment : 0);
  return { parameter, value, source: 'known', score, start, end };
}
