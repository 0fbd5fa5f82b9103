import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import picocolors from 'picocolors';
import { withoutKeys } from '../../base/settings.ts';

export const WIDTH = 80;

export const color = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

export type Paint = (text: string) => string;

// Control codes could move the cursor or set the title; direction marks could reorder a line.
const UNSAFE = /[^\P{Cc}\n]|[\u2028-\u202E\u2066-\u2069]/gu;
// How a verdict, a call or a result of ours begins, and how a GitHub workflow command does.
const OPENS_LIKE_OURS = /^(?:[\s\p{DI}\p{M}]*(?:[✓✔✅√✗✘❌→←·]|::)|\s?[?!~] )/u;
const QUOTE_BAR = '│ ';

// A command stays on one line, so that it can be copied.
const COMMAND = /npm run [\w:]+(?: (?:--[\w-]*|[a-z]?\d+\b))*/g;
const NO_BREAK_SPACE = '\u00A0';

/** Text from a user, tool or model, made safe for a terminal. Colour it afterwards. */
export function plain(text: string): string {
  return withoutKeys(text)
    .replaceAll('\r\n', '\n')
    .replaceAll('\t', '  ')
    .replace(UNSAFE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** GitHub obeys "##[" anywhere in a line of a log. The escape is JSON's, so JSON keeps its value. */
export function loggable(text: string): string {
  return plain(text).replaceAll('##[', '##\\u005b');
}

export function columnsOf(text: string): number {
  return stringWidth(text);
}

function breakLine(line: string, width: number): string[] {
  if (columnsOf(line) <= width) return [line.trimEnd()];
  const indent = /^ {0,12}/.exec(line)?.[0] ?? '';
  const glued = line.replace(COMMAND, (command) => command.replaceAll(' ', NO_BREAK_SPACE));
  return wrapAnsi(glued, Math.max(width - indent.length, 2), { hard: true })
    .split('\n')
    .map((piece) => indent + piece.replaceAll(NO_BREAK_SPACE, ' '));
}

/**
 * Safe lines of at most `width` columns. One that could pass for a line of ours is set behind a
 * bar, unless it is the first and `followsOurs` says that something of ours stands before it.
 */
export function wrap(text: string, width: number, followsOurs = false): string[] {
  return loggable(text)
    .split('\n')
    .flatMap((line) => breakLine(line, width))
    .flatMap((line, index) =>
      OPENS_LIKE_OURS.test(line) && !(followsOurs && index === 0)
        ? breakLine(line, width - QUOTE_BAR.length).map((piece) => QUOTE_BAR + piece)
        : line,
    );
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
  // Our own headings and labels stand at the margin, so a new line of words may not.
  const hanging = lead ? text : text.replace(/(?<=.\n)(?=[\p{L}\p{N}\p{DI}])/gsu, '  ');
  return wrap(hanging, WIDTH - indent.length, lead.trim() !== '')
    .map((line, index) => (index === 0 ? paintLead(lead) : indent) + paint(line))
    .join('\n');
}

/** A label in a left margin, with its text beside it. */
export function labelled(label: string, text: string, paint?: Paint): string {
  return paragraph(text, { lead: `${label.padEnd(12)} `, paintLead: color.dim, paint });
}

/** One safe line of exactly `width` columns, for a table. */
export function cell(text: string, width: number): string {
  const [line = ''] = wrap(text.replace(/\r?\n/g, ' '), Infinity);
  return fitTo(line, width);
}

function fitTo(line: string, width: number): string {
  const cut = (): string =>
    wrapAnsi(line.slice(0, width * 8), width - 1, { hard: true, wordWrap: false, trim: false });
  const fitted = columnsOf(line) > width ? `${cut().split('\n')[0]}…` : line;
  return fitted + ' '.repeat(Math.max(0, width - columnsOf(fitted)));
}

/** Each text begins with words or a mark of the caller's own. */
export function sideBySide(left: string[], right: string[]): string {
  const half = (WIDTH - 6) / 2;
  const [a = [], b = []] = [left, right].map((side) =>
    side.flatMap((text) => wrap(text, half, !/^\s*::/.test(text))),
  );
  return Array.from({ length: Math.max(a.length, b.length) }, (_, row) =>
    `  ${fitTo(a[row] ?? '', half)} ${color.dim('│')} ${b[row] ?? ''}`.trimEnd(),
  ).join('\n');
}
