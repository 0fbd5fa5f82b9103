import { overlaps } from '../text/words.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Candidate } from './candidate.ts';
import { BINDING } from './weights.ts';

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
export function chooseValues(candidates: Candidate[][]): Candidate[] {
  const best = candidates
    .map((own) => own.filter(isGoodEnough).sort(byScore).slice(0, KEPT.candidates))
    .filter((own) => own.length > 0);
  const options = best.map((own) => own.filter((value) => !isOutbid(value, best)));
  let plans: Plan[] = [{ chosen: [], score: 0 }];
  for (const own of options) {
    const longer: Plan[] = [];
    for (const plan of plans) {
      for (const candidate of own) if (canAdd(plan, candidate)) longer.push(add(plan, candidate));
    }
    plans = plans.concat(longer).sort(byScore).slice(0, KEPT.plans);
  }
  const chosen = plans[0]?.chosen ?? [];
  return chosen
    .filter((value) => !isGuess(value, chosen, options))
    .sort((a, b) => a.start - b.start);
}

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

function isGoodEnough({ parameter, score }: Candidate): boolean {
  return score >= (parameter.required ? BINDING.enoughIfRequired : BINDING.enoughIfOptional);
}

/** An optional parameter does not take the text that suits a required one better. */
function isOutbid(value: Candidate, options: Candidate[][]): boolean {
  return (
    !value.parameter.required &&
    options.some((own) =>
      own.some(
        (rival) => rival.parameter.required && rival.score > value.score && clashes(rival, value),
      ),
    )
  );
}

function canAdd({ chosen }: Plan, next: Candidate): boolean {
  return !chosen.some(
    (taken) =>
      clashes(taken, next) ||
      (taken.start > next.start && areTwins(taken.parameter, next.parameter)),
  );
}

function add({ chosen, score }: Plan, next: Candidate): Plan {
  // People tend to give values in the order of the schema.
  const overtaken = chosen.filter(
    ({ start, source }) => start > next.start && source === next.source,
  );
  const gain = next.score + (next.parameter.required ? BINDING.required : 0);
  return { chosen: [...chosen, next], score: score + gain - BINDING.outOfOrder * overtaken.length };
}

/** `team1` and `team2` differ only by number, so the first one written is `team1`. */
function areTwins(a: Parameter, b: Parameter): boolean {
  return a.family === b.family;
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

/** A value chosen by little more than the toss of a coin. It is better to ask. */
function isGuess(value: Candidate, chosen: Candidate[], options: Candidate[][]): boolean {
  return options.some((own) =>
    own.some((rival) => {
      if (rival.score <= value.score - BINDING.clearLead) return false;
      if (rival.parameter === value.parameter) {
        const isSpare =
          rival.value !== value.value && !chosen.some((taken) => overlaps(taken, rival));
        return (
          isSpare &&
          (value.score < BINDING.guess ||
            (value.parameter.kind === 'choice' && rival.score === value.score))
        );
      }
      const isUnfilled =
        rival.parameter.required && !chosen.some(({ parameter }) => parameter === rival.parameter);
      return isUnfilled && clashes(rival, value) && !comesFirst(value, rival);
    }),
  );
}

/** A lone day opens a range, and a lone team is `team1`. */
function comesFirst(value: Candidate, rival: Candidate): boolean {
  const opensRange = value.source === 'date' && rival.parameter.side === 'end';
  return opensRange || areTwins(value.parameter, rival.parameter);
}
