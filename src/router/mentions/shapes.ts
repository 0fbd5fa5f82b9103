import { type Mention, spanOf, type TextKind } from './mention.ts';

// Every repeat is bounded, or cannot restart inside a run, so the time stays linear.
const QUOTED =
  /(?<![\p{sc=Latin}\d])(?:"[^"\n]{1,1000}"|“[^“”\n]{1,1000}”|`[^`\n]{1,1000}`|['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,1000}['’](?!\w))/gu;
const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}/gi;
const URL = /\b(?:[a-z]{2,10}:\/\/|www\.)[^\s"'<>]{0,2000}[^\s"'<>.,;:!?)]/gi;
const TOKEN =
  /(?:(?<![^\s(])(?:\.\.?(?=[/\\])|\*?\.(?=[a-z]{2}))|[\p{sc=Latin}\d_#@/~\\])(?:[\p{sc=Latin}\d_/\\#-]|\.(?=[\w/\\]|\.[/\\])|:(?=[/\\])|(?<=\d):(?=\d))*/gu;
const OPERATOR = /[+*^]| [-/] /;
const FORMULA = /(?<![\w^*.(])[-(]?[\w.]{1,20}(?:\)? ?(?:\*\*|[-+*/^]) ?\(?[\w.]{1,20}\)?){1,30}/g;

/** 10kg, 3rd, 5-day and 9.8m/s are numbers with a tail, not codes. */
const MEASURE = /^(?:rs\.?)?\d+(?:[.:]\d+)*(?:e-?\d+|-?[\p{L}/]+\d?(?:-\p{L}+)*)?$/iu;

export function findQuoted(text: string): Mention[] {
  // Quotes around a whole sentence only say that somebody pasted it.
  const isPart = (found: string): boolean => found !== text.trim() || !/[.?]\W$/.test(found);
  const quotes = findAll(text, QUOTED, 'quoted', isPart);
  return quotes.map(({ start, end }) => ({ kind: 'quoted', start: start + 1, end: end - 1 }));
}

export function findAddresses(text: string): Mention[] {
  if (!/[@/]|www/i.test(text)) return [];
  return [...findAll(text, URL, 'url'), ...findAll(text, EMAIL, 'email')];
}

/** Ids, versions, paths and file names: tokens that are not ordinary words or numbers. */
export function findCodes(text: string): Mention[] {
  return findAll(text, TOKEN, 'code', isCode).map((code) =>
    text[code.start] === '#' ? { ...code, start: code.start + 1 } : code,
  );
}

function isCode(token: string): boolean {
  if (/^[A-Za-z]+$/.test(token)) return false;
  if (/^\d+(?:\.\d+){2,}$|^\d{16,}$|^\d+(?:-\d+){2,}$|^#\d*\p{L}/u.test(token)) return true;
  if (!/\p{L}/u.test(token)) return false;
  if (MEASURE.test(token)) return /^\d+[a-z]{3,}\d$|^\d{3,}[A-Z]{2,}$/.test(token);
  return /\d|_|^[/~@]\p{L}|^[.*~]|\\|\p{L}\.\p{Ll}{2}|\/\p{L}+\/|\p{Ll}\p{Lu}\w*\/|-\w+\/\w+-|^[A-G]#$/u.test(
    token,
  );
}

/** "2019-2020" is a season to one tool and two years to another, so it claims no text. */
export function findJoinedNumbers(text: string): Mention[] {
  return findAll(text, /(?<![\w-])\d{4,12}[-/]\d{2,12}(?![\w/-])/g, 'code');
}

export function findFormulas(text: string): Mention[] {
  if (!OPERATOR.test(text)) return [];
  const isFormula = (terms: string): boolean => OPERATOR.test(terms) && !/[a-z]{4}/i.test(terms);
  const found = findAll(text, FORMULA, 'formula', isFormula);
  // A full stop ends the sentence, not the formula.
  return found.map((formula) =>
    text[formula.end - 1] === '.' ? { ...formula, end: formula.end - 1 } : formula,
  );
}

function findAll(
  text: string,
  pattern: RegExp,
  kind: TextKind,
  keep = (_: string) => true,
): Mention[] {
  const matches = [...text.matchAll(pattern)].filter(([found]) => keep(found));
  return matches.map((match) => ({ kind, ...spanOf(match) }));
}
