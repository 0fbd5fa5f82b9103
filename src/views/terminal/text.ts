import picocolors from 'picocolors';
import { withoutKeys } from '../../base/settings.ts';

export const WIDTH = 80;

export const color = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

export type Paint = (text: string) => string;

// Control codes could move the cursor or set the title; direction marks could reorder a line.
const UNSAFE = /[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069]/gu;
const DOUBLE_WIDTH =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uFF01-\uFF60\u3000-\u303F]/gu;

// A command stays on one line, so that it can be copied.
const WORD_OR_COMMAND = /npm run [\w:]+(?: (?:--[\w-]*|[a-z]?\d+\b))*[^ ]* ?|[^ ]+ ?| /g;

/** Text from a user, tool or model, made safe for a terminal. Colour it afterwards. */
export function plain(text: string): string {
  return withoutKeys(text)
    .replaceAll('\r\n', '\n')
    .replaceAll('\t', '  ')
    .replace(UNSAFE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function columnsOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : [...text.replace(DOUBLE_WIDTH, '  ')].length;
}

/** A word too long for a line, which is often JSON, breaks after its commas, or else anywhere. */
function piecesOf(word: string, width: number): string[] {
  const fits = (text: string): boolean => columnsOf(text.trimEnd()) <= width;
  return fits(word)
    ? [word]
    : word.split(/(?<=,)/).flatMap((part) => (fits(part) ? part : [...part]));
}

function breakLine(line: string, width: number): string[] {
  const lines: string[] = [];
  const indent = /^ {0,12}/.exec(line)?.[0] ?? '';
  let current = '';
  for (const word of line.match(WORD_OR_COMMAND) ?? []) {
    const pieces = piecesOf(word, width - indent.length);
    for (const piece of pieces) {
      if (columnsOf((current + piece).trimEnd()) > width) {
        lines.push(current.trimEnd());
        current = indent;
      }
      current += piece;
    }
  }
  return [...lines, current.trimEnd()];
}

/** Safe lines of at most `width` columns. */
export function wrap(text: string, width: number): string[] {
  return plain(text)
    .split('\n')
    .flatMap((line) => breakLine(line, width));
}

interface ParagraphOptions {
  /** Begins the first line; later lines are indented to match. */
  lead?: string;
  paintLead?: Paint;
  paint?: Paint;
}

/** Safe, wrapped and coloured text that hangs from a lead such as "  → ". */
export function paragraph(text: string, options: ParagraphOptions = {}): string {
  const { lead = '', paint = String, paintLead = paint } = options;
  const indent = ' '.repeat(columnsOf(lead));
  return wrap(text, WIDTH - indent.length)
    .map((line, index) => (index === 0 ? paintLead(lead) : indent) + paint(line))
    .join('\n');
}

/** A label in a left margin, with its text beside it. */
export function labelled(label: string, text: string, paint?: Paint): string {
  return paragraph(text, { lead: `${label.padEnd(12)} `, paintLead: color.dim, paint });
}

/** One safe line of exactly `width` columns, for a table. */
export function cell(text: string, width: number): string {
  const line = plain(text).replaceAll('\n', ' ');
  let fitted = [...line].slice(0, width).join('');
  if (columnsOf(line) > width) {
    while (columnsOf(fitted) >= width) fitted = [...fitted].slice(0, -1).join('');
    fitted += '…';
  }
  return fitted + ' '.repeat(width - columnsOf(fitted));
}

export function sideBySide(left: string[], right: string[]): string {
  const half = (WIDTH - 6) / 2;
  const [a = [], b = []] = [left, right].map((side) => side.flatMap((text) => wrap(text, half)));
  return Array.from({ length: Math.max(a.length, b.length) }, (_, row) =>
    `  ${cell(a[row] ?? '', half)} ${color.dim('│')} ${b[row] ?? ''}`.trimEnd(),
  ).join('\n');
}
