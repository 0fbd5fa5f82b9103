import type { Mention } from '../mentions/mention.ts';
import { overlaps } from '../text/words.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Span, Value } from '../types.ts';
import { BINDING } from './weights.ts';

/** A proposal that a stretch of the request is the value of a parameter. */
export interface Candidate extends Span {
  parameter: Parameter;
  value: Value;
  /** How the value was recognised. `known` is a value that the schema spells out. */
  source: Mention['kind'] | 'known' | 'flag';
  /** The higher, the surer. */
  score: number;
}

export interface Binding {
  values: Candidate[];
  /** Values that were left over, though each could stand in the place of one that was chosen. */
  seconds: Candidate[];
}

interface Plan {
  chosen: Candidate[];
  score: number;
}

/** Trying every combination takes exponential time, so only this many stay in the running. */
const KEPT = { plans: 8, candidates: 6 };

/**
 * Picks at most one of each parameter's candidates, so that together they fit best and no text
 * is used twice. It goes a parameter at a time and keeps the few best plans so far.
 */
export function chooseValues(candidates: Candidate[][]): Binding {
  const best = candidates
    .map((own) => own.filter(isGoodEnough).sort(byScore).slice(0, KEPT.candidates))
    .filter((own) => own.length > 0);
  const all = ([] as Candidate[]).concat(...best);
  const rivals = all.filter((value) => !isOutbid(value, all));
  let plans: Plan[] = [{ chosen: [], score: 0 }];
  for (const own of best) {
    const longer: Plan[] = [];
    for (const plan of plans) {
      for (const it of own) if (rivals.includes(it) && canAdd(plan, it)) longer.push(add(plan, it));
    }
    plans = plans.concat(longer).sort(byScore).slice(0, KEPT.plans);
  }
  const chosen = plans[0]?.chosen ?? [];
  const values = chosen.filter((value) => !isGuess(value, chosen, rivals));
  const seconds = rivals.filter((rival) => isSecondValue(rival, values));
  return { values: values.sort((a, b) => a.start - b.start), seconds };
}

/** Only the meaning of a request could say which of two values for one parameter is wanted. */
function isSecondValue(rival: Candidate, values: Candidate[]): boolean {
  const first = values.find(({ parameter }) => parameter === rival.parameter);
  if (!first || values.some((it) => !sharesText(it) && overlaps(it, rival))) return false;
  // "Paris, France" is one place.
  const isNext = rival.start > first.end && rival.start <= first.end + ', '.length;
  if (isNext && first.parameter.kind === 'place') return false;
  const isSame = String(first.value).toLowerCase() === String(rival.value).toLowerCase();
  const isAlike = first.source === rival.source || rival.score > first.score - BINDING.clearLead;
  return !isSame && isAlike && !sharesText(first) && !sharesText(rival);
}

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

function isGoodEnough({ parameter, score }: Candidate): boolean {
  return score >= (parameter.required ? BINDING.enoughIfRequired : BINDING.enoughIfOptional);
}

/** An optional parameter does not take the text that suits a required one better. */
function isOutbid(value: Candidate, rivals: Candidate[]): boolean {
  const stronger = rivals.filter((rival) => rival.parameter.required && rival.score > value.score);
  return !value.parameter.required && stronger.some((rival) => clashes(rival, value));
}

function canAdd({ chosen }: Plan, next: Candidate): boolean {
  const later = chosen.filter(({ start }) => start > next.start);
  return !chosen.some((it) => clashes(it, next)) && !later.some((it) => areTwins(it, next));
}

function add({ chosen, score }: Plan, next: Candidate): Plan {
  // People tend to give values in the order of the schema.
  const overtaken = chosen.filter((it) => it.start > next.start && it.source === next.source);
  const gain = next.score + (next.parameter.required ? BINDING.required : 0);
  return { chosen: [...chosen, next], score: score + gain - BINDING.outOfOrder * overtaken.length };
}

/** `team1` and `team2` differ only by number, so the first one written is `team1`. */
function areTwins(a: Candidate, b: Candidate): boolean {
  return a.parameter.family === b.parameter.family;
}

function clashes(a: Candidate, b: Candidate): boolean {
  if (!overlaps(a, b) || sharesText(a) || sharesText(b)) return false;
  // "Next week" is both ends of a range, and "March 2027" is a month and a year.
  const isPeriod = a.source === b.source && (a.source === 'period' || a.source === 'month');
  const isSameUse = a.parameter.side === b.parameter.side && a.parameter.kind === b.parameter.kind;
  return !isPeriod || isSameUse;
}

function sharesText({ source }: Candidate): boolean {
  return source === 'flag' || source === 'request';
}

/** A value that suits another required parameter as well. It is better to ask. */
function isGuess(value: Candidate, chosen: Candidate[], rivals: Candidate[]): boolean {
  return rivals.some((rival) => {
    const { parameter, score } = rival;
    if (score <= value.score - BINDING.clearLead) return false;
    const isUnfilled = parameter.required && !chosen.some((it) => it.parameter === parameter);
    // A lone day opens a range, and a lone team is `team1`.
    const isFirst = (value.source === 'date' && parameter.side === 'end') || areTwins(value, rival);
    return isUnfilled && clashes(rival, value) && !isFirst;
  });
}
