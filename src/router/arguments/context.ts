import { isAboutTime } from '../mentions/mention.ts';
import type { Reading } from '../reading.ts';
import { wordSet } from '../text/word-set.ts';
import { type Word, wordIndexAt } from '../text/words.ts';
import type { Side } from '../tools/parameter-kind.ts';
import type { Span } from '../types.ts';
import { BINDING } from './weights.ts';

/** The words around a value, which say what it is a value of. */
export interface Context {
  /** Nearby stems. The weight is 1 for a neighbour and fades with distance. */
  cues: { stem: string; weight: number }[];
  /** The word that leads up to the value, articles aside: the "in" of "in the Algarve". */
  lead: string;
  /** The stem right after the value: the "concert" of "rock concerts". */
  next: string;
  side: Side | undefined;
  /** "To" or a dash follows, as in "3 to 5". */
  opensRange: boolean;
  /** "All except LV-204", or the first amount of "$50, sorry, $60". It is no parameter's value. */
  isExcluded: boolean;
}

export type Surroundings = Pick<Reading, 'text' | 'words' | 'partOf'>;

const REACH = { before: 3, after: 2, words: 7, characters: 32 };
const ARTICLES = wordSet('a an the my our');
const STARTS = wordSet('from since after between starting leaving departing above over least');
const ENDS = wordSet('to till until through before into ending returning below under most');
const LINKS = wordSet('of in as per');
const OPENS_RANGE = /^['"]?(?: (?:to|till|until) | ?[-–] ?\d)/;
const EXCLUDES =
  /\b(?:not|isn['’]t|except(?: for)?|excluding|(?:any|every)(?:thing|one|where) but|all but|(?:other|rather) than|instead of|apart from|half of) (?:(?:an?|the|my|our) )?['"‘“]?$/i;
const CORRECTS = /^['"’”]?,? (?:sorry|I meant?|no wait)\b/i;
const BOUND =
  /\b(?<denied>not? )?(?:(?<lower>more than|over|above)|less than|fewer than|under|below) $/i;
const BREAK = /[,;?!\n]|\.\s/;

export function textBefore(text: string, { start }: Span): string {
  return text.slice(Math.max(0, start - REACH.characters), start);
}

export function contextOf(source: Surroundings, span: Span): Context {
  const { text, words, partOf } = source;
  const first = wordIndexAt(words, span.start);
  const next = wordIndexAt(words, span.end);
  const leadAt = ARTICLES.has(words[first - 1]?.plain ?? '') ? first - 2 : first - 1;
  const gap = text.slice(words[first - 1]?.end ?? 0, span.start);
  const lead = BREAK.test(gap) ? '' : (words[leadAt]?.plain ?? '');

  const before = nearbyStems(source, first - 1, -1, span.start);
  const after = nearbyStems(source, next, 1, span.end);
  // A name can be its own cue: "Premier League" says that it is a league.
  const within = partOf[first]?.kind === 'name' && next - first > 1 ? words.slice(first, next) : [];
  const cues = within.map(({ stem }) => ({ stem, weight: 1 }));
  for (let distance = 0; distance < REACH.before; distance++) {
    for (const stem of [before[distance], after[distance]]) {
      if (stem && !cues.some((cue) => cue.stem === stem))
        cues.push({ stem, weight: BINDING.fading ** distance });
    }
  }
  const following = text.slice(span.end, span.end + REACH.characters);
  const opensRange = OPENS_RANGE.test(following);
  return {
    cues,
    lead,
    next: after[0] ?? '',
    side: sideOfValue(source, span, first, { lead, opensRange }),
    opensRange,
    isExcluded: EXCLUDES.test(textBefore(text, span)) || CORRECTS.test(following),
  };
}

/** "From Paris" and the "3" of "3-5" open a range. "To Rome" and the "5" close one. */
function sideOfValue(
  { text, words, partOf }: Surroundings,
  span: Span,
  first: number,
  { lead, opensRange }: Pick<Context, 'lead' | 'opensRange'>,
): Side | undefined {
  // "Over 100" is a lower bound, and "no more than 100" an upper one.
  const bound = BOUND.exec(textBefore(text, span))?.groups;
  if (bound) return Boolean(bound.lower) === Boolean(bound.denied) ? 'end' : 'start';
  const gap = text.slice(words[first - 1]?.end ?? 0, span.start);
  if (ENDS.has(lead) || (partOf[first - 1] && /^ ?[-–] ?$/.test(gap))) return 'end';
  if (lead === 'and') {
    const earlier = words.slice(Math.max(0, first - REACH.words), first);
    if (earlier.some(({ plain }) => plain === 'between')) return 'end';
  }
  if (STARTS.has(lead) || (lead === 'of' && words[first - 2]?.plain === 'out')) return 'start';
  // In "tomorrow to Rome" the day opens nothing, as what follows is not a day.
  const following = partOf[wordIndexAt(words, span.end) + 1];
  if (isAboutTime(partOf[first]) && !isAboutTime(following) && text[span.end] === ' ')
    return undefined;
  return opensRange ? 'start' : undefined;
}

/** Walks away from a value until a comma, an "and" or another value changes the subject. */
function nearbyStems(source: Surroundings, from: number, step: 1 | -1, edge: number): string[] {
  const { text, words, partOf } = source;
  const wanted = step > 0 ? REACH.after : REACH.before;
  const stems: string[] = [];
  let offset = edge;
  for (let at = from; Math.abs(at - from) < REACH.words && stems.length < wanted; at += step) {
    const word = words[at];
    if (!word || word.plain === 'and') break;
    const gap = step > 0 ? text.slice(offset, word.start) : text.slice(word.end, offset);
    const kind = partOf[at]?.kind;
    if (BREAK.test(gap) || /^\d/.test(word.plain) || (kind && kind !== 'name' && kind !== 'code'))
      break;

    if (canBeCue(word, text)) stems.push(word.stem);
    else if (step > 0) {
      if (!LINKS.has(word.plain) || partOf[at + 1]) break;
      // What follows "of" or "in" is less surely about this value, so it counts as further off.
      if (stems.length === 0) stems.push('');
    }
    offset = step > 0 ? word.end : word.start;
  }
  return stems;
}

/** A letter can be a parameter too, as in "x of 3" and "a = 2". */
function canBeCue({ meaningful, plain, end }: Word, text: string): boolean {
  if (meaningful || (plain.length === 1 && plain !== 'a' && plain !== 'i')) return true;
  return text[end] === '=' || text[end + 1] === '=';
}
