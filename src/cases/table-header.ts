import { type CaseField, fieldsNamed } from './fields.ts';

const DELIMITERS = [',', '\t', ';', '|'];
const LINES_ABOVE_THE_HEADER = 20;
const QUOTED_NOTE = /^"# ([^"]|"")*"[,;\t]*$/;

export interface TableHeader {
  index: number;
  delimiter: string;
}

/** The header shows the delimiter. Whatever stands above it, such as a title, is the note. */
export function findHeader(lines: string[], isPlainText: boolean): TableHeader | undefined {
  const candidates = lines
    .slice(0, LINES_ABOVE_THE_HEADER + 1)
    .flatMap((line, index) =>
      DELIMITERS.map((delimiter) => {
        const names = QUOTED_NOTE.test(line) ? [] : line.split(delimiter);
        return { index, delimiter, fields: fieldsNamed(names) };
      }),
    )
    .filter(({ fields }) => fields.includes('request'));
  const having = (field: CaseField): TableHeader | undefined =>
    candidates.find(({ fields }) => fields.includes(field));
  const labelled = having('tool') ?? having('calls');
  if (labelled) return labelled;
  if (isPlainText)
    return candidates.find(({ index, fields }) => index === 0 && fields.length === 1);
  // The first may be a title, but a line further down, such as "Question, where is it?", is a request.
  const first = candidates[0]?.index ?? 0;
  const second = lines.findIndex((line, index) => index > first && /\w/.test(line));
  return candidates
    .filter(({ index }) => index === first || index === second)
    .sort((a, b) => b.fields.length - a.fields.length)[0];
}

export function unquoted(text: string): string {
  return /^"[^"]*(?:""[^"]*)*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

export function noteAbove(lines: string[]): { note?: string } {
  const note = lines
    .filter((line) => !/^sep=.$/i.test(line))
    .map((line) => unquoted(line.replace(/(?<![\s,;|])[\s,;|]+$/, '')).replace(/^#+ /, ''))
    .join('\n')
    .trim();
  return note ? { note } : {};
}
