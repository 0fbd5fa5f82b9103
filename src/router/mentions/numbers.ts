import { type Mention, spanOf } from './mention.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  k: 1e3,
  thousand: 1e3,
  lakh: 1e5,
  million: 1e6,
  crore: 1e7,
  billion: 1e9,
};

const SCALE = 'dozen|hundred|thousand|lakh|million|crore|billion';
const CURRENCY = '[$€£₹¥]|\\b(?:rs\\.?|inr|usd|eur|gbp)';
const WITH_DECIMAL_COMMA = /^\d{1,3}(?:\.\d{3}){1,4},\d\d$/;
// It allows for the European 1.250,50 and the Indian 1,25,000.
const DIGITS =
  '\\d{1,3}(?:\\.\\d{3}){1,4},\\d\\d(?![\\d.])|(?<![[,]|\\d,)\\d{1,3}(?:(?:,\\d{3}){0,4}|(?:,\\d\\d){1,4}),\\d{3}(?!,?\\d)(?:\\.\\d+)?|\\d+(?:\\.\\d+)?(?:e[-+]?\\d{1,3})?|\\.\\d+';
const IN_DIGITS = new RegExp(
  `(?:(?<![\\p{L}\\d])(?<minus>[-−]|(?<=^|\\b(?:to|at|of|is) )minus ))?(?:(?<currency>${CURRENCY}) ?|(?<![a-z\\d.^]))(?<digits>${DIGITS})` +
    `(?:(?<scale>k| (?:${SCALE}))\\b)?(?:(?<percent> ?%| percent\\b)|(?:st|nd|rd|th)\\b)?`,
  'giu',
);
const NUMBER_WORD = [...SMALL, ...TENS].join('|');
const IN_WORDS = new RegExp(
  `\\b(?:${NUMBER_WORD}|an?(?= (?:${SCALE})))(?:(?:[ -]|(?<=hundred|thousand) and )(?:${NUMBER_WORD}|${SCALE})){0,10}\\b`,
  'gi',
);
/** "One" is as often a pronoun: "the cheap one", "one of them", "one-way". */
const PRONOUN_BEFORE = /\b(?:the|which|that|this|any|no|some|a)(?: \w+)? $/i;
const AND_A_HALF = new RegExp(`^ and a half(?: (${SCALE}))?\\b`, 'i');

export function findNumbers(text: string): Mention[] {
  return [...findDigits(text), ...findNumberWords(text)].map((each) => withHalf(text, each));
}

/** "Two and a half thousand". */
function withHalf(text: string, mention: Mention): Mention {
  const [tail, scale = ''] = AND_A_HALF.exec(text.slice(mention.end, mention.end + 24)) ?? [];
  if (!tail || mention.kind !== 'number') return mention;
  const number = (mention.number + 0.5) * (SCALES[scale.toLowerCase()] ?? 1);
  return { ...mention, number, end: mention.end + tail.length };
}

function findDigits(text: string): Mention[] {
  return [...text.matchAll(IN_DIGITS)].flatMap((match): Mention[] => {
    const { minus, currency, digits = '', scale = '', percent } = match.groups ?? {};
    const written = Number(
      WITH_DECIMAL_COMMA.test(digits)
        ? digits.replaceAll('.', '').replace(',', '.')
        : digits.replaceAll(',', ''),
    );
    // 5000K is a temperature and 5k is five thousand.
    const factor = scale === 'K' && !currency ? 1 : (SCALES[scale.trim().toLowerCase()] ?? 1);
    const size = factor === 1 ? written : Number((written * factor).toPrecision(15));
    // Past this size a run of digits would silently lose its last ones.
    if (!Number.isFinite(size) || (/^\d+$/.test(digits) && !Number.isSafeInteger(size))) return [];
    const unit = currency ? 'money' : percent ? 'percent' : undefined;
    return [{ kind: 'number', number: minus && size ? -size : size, unit, ...spanOf(match) }];
  });
}

function findNumberWords(text: string): Mention[] {
  return [...text.matchAll(IN_WORDS)].flatMap((match): Mention[] => {
    const span = spanOf(match);
    const words = match[0].toLowerCase();
    const before = text.slice(Math.max(0, span.start - 20), span.start);
    const after = text.slice(span.end, span.end + 4);
    if (words === 'one' && (PRONOUN_BEFORE.test(before) || /^(?: of|.way)/.test(after))) return [];
    return [{ kind: 'number', number: addUp(words.split(/[ -]/)), ...span }];
  });
}

/** "two thousand five hundred" is 2 × 1000 + 5 × 100. */
function addUp(words: string[]): number {
  let total = 0;
  let group = 0;
  for (const word of words) {
    const scale = SCALES[word];
    if (scale && scale >= 1000) [total, group] = [total + (group || 1) * scale, 0];
    else if (scale) group = (group || 1) * scale;
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else group += Math.max(0, SMALL.indexOf(word));
  }
  return total + group;
}

/** How many days or weeks: the source of a pattern, for `countOf` to read. */
export const COUNT = '\\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten';

export function countOf(text: string): number {
  return /^\d/.test(text) ? Number(text) : addUp([text.toLowerCase()]) || 1;
}
