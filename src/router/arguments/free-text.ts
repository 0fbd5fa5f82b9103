import { type Placed, place, type Reading } from '../reading.ts';
import { VAGUE } from '../text/stop-words.ts';
import { isPlainVerb, isVerb } from '../text/verbs.ts';
import { wordSet } from '../text/word-set.ts';
import type { Word } from '../text/words.ts';
import type { Term, Tool } from '../tools/catalogue.ts';
import { IN_A_PLACE, TOWARDS_A_PLACE } from './fit.ts';

const BEFORE_A_VERB = wordSet('i you we can could please will would should');
const BEFORE_TO_VERB = wordSet(
  'want wants need needs like how have able trying love plan planning wish',
);
const BEFORE_A_KNOWN_VERB = wordSet('to and me');
const NO_NOUN_ALONE = /...(?:ed|ly)$|^new$/;
const LONGEST_PHRASE = 4;

const CLAUSE_OPENER =
  /\b(?:saying|that says|about|regarding|because|search for|remind me to)\b:? |: | - /i;
const TAKES_A_QUESTION = /question|prompt/i;
const NARROWS_DOWN = wordSet(
  'in at from to by with without not no under over before after between',
);
const AFTER_LABEL = /^(?: ?[:=-] ?| is | (?!to |for |of |from ))/;

/** Text with no shape of its own. It is what is left once a tool's own words are taken away. */
export function findFreeText(reading: Reading, tool: Tool): Placed[] {
  const takesText = tool.parameters.some(({ kind }) => kind === 'text' || kind === 'query');
  return findPhrases(reading, tool).concat(takesText ? findClauses(reading, tool) : []);
}

function findPhrases(reading: Reading, tool: Tool): Placed[] {
  const { text, words, partOf } = reading;
  const runs: { first: Word; last: Word; length: number }[] = [];
  words.forEach((word, at) => {
    if (!word.meaningful || partOf[at] || VAGUE.has(word.plain)) return;
    const term = tool.terms.get(word.stem);
    if (term?.inName || term?.inParameterName || term?.inEnum) return;
    if (term?.inDescription && !isExampleOfPlace(term, words[at - 1])) return;
    const isUnit = /^\d/.test(words[at - 1]?.plain ?? '');
    if (isUnit || standsAsVerb(word, words[at - 1], words[at - 2])) return;
    const run = runs.at(-1);
    if (run && /^[ -]?$/.test(text.slice(run.last.end, word.start))) {
      run.last = word;
      run.length++;
    } else runs.push({ first: word, last: word, length: 1 });
  });
  return runs
    .filter(({ first, length }) =>
      length === 1 ? !NO_NOUN_ALONE.test(first.plain) : length <= LONGEST_PHRASE,
    )
    .map(({ first, last }) =>
      place(reading, { kind: 'phrase', start: first.start, end: last.end }),
    );
}

/** A description may quote a request, such as "Is it cold in oslo?". Its place is still a value. */
function isExampleOfPlace({ written }: Term, before?: Word): boolean {
  const lead = before?.plain ?? '';
  return IN_A_PLACE.has(lead) || (/^\p{Lu}/u.test(written) && TOWARDS_A_PLACE.has(lead));
}

function standsAsVerb(word: Word, before?: Word, earlier?: Word): boolean {
  if (!before) return isVerb(word);
  if (BEFORE_A_VERB.has(before.plain)) return true;
  if (before.plain === 'to' && BEFORE_TO_VERB.has(earlier?.plain ?? '')) return true;
  return isVerb(word) && (BEFORE_A_KNOWN_VERB.has(before.plain) || word.text !== word.plain);
}

/** All that follows "saying", a colon or the name of a text parameter; and the whole request. */
function findClauses(reading: Reading, tool: Tool): Placed[] {
  const { text, words, positions } = reading;
  const end = text.replace(/[\s.?!]{1,8}$/, '').length;
  const opener = CLAUSE_OPENER.exec(text);
  const starts = opener ? [opener.index + opener[0].length] : [];
  for (const { nameStems } of tool.parameters.filter(({ kind }) => kind === 'text')) {
    for (const stem of nameStems.filter((own) => !tool.terms.get(own)?.inName)) {
      const label = words[positions.get(stem)?.[0] ?? -1];
      const gap = label && AFTER_LABEL.exec(text.slice(label.end, label.end + 8));
      if (gap) starts.push(label.end + gap[0].length);
    }
  }
  const clauses = starts
    .filter(
      (start) => start < end && !/^\w{0,10} ?['"“‘](?!s )/.test(text.slice(start, start + 14)),
    )
    .map((start) => place(reading, { kind: 'clause', start, end }));
  return [...clauses, ...findQuery(reading, tool, end)];
}

/** The request as a search: "Who is Ada Lovelace?" looks for Ada Lovelace. */
function findQuery(reading: Reading, tool: Tool, end: number): Placed[] {
  const { text, words } = reading;
  const whole = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  const asIs = [place(reading, { kind: 'request', ...whole })];
  if (tool.parameters.some(({ name }) => TAKES_A_QUESTION.test(name))) return asIs;
  // Only a single sentence has a subject to cut out.
  if (/[.?!] +\p{Lu}/u.test(text)) return asIs;
  const isOpener = (word: Word): boolean =>
    !word.meaningful || isPlainVerb(word) || !!tool.terms.get(word.stem)?.inName;
  const first = words.find((word) => /^\d/.test(word.plain) || !isOpener(word));
  if (!first || words[0]?.plain === 'how') return asIs;
  const start = text.lastIndexOf(' ', first.start) + 1;
  const subject = place(reading, { kind: 'request', start, end });
  // The "$50" of "products under $50" means nothing alone.
  return NARROWS_DOWN.has(subject.context.lead) ? asIs : [subject];
}
