import { oneLine } from '../../../src/lab/reports/phrases.ts';
import { color, columnsOf, paragraph, plain } from '../../../src/views/terminal/text.ts';

/** The longest list in a report. `--json` has everything. */
export const MOST_ROWS = 30;
export const LONGEST_REQUEST = 200;

export function widthFor(texts: string[], most: number): number {
  return Math.min(
    most,
    texts.reduce((widest, text) => Math.max(widest, columnsOf(plain(text))), 0),
  );
}

/** A heading over its rows, or nothing when there are none. Only the rows shown are drawn. */
export function section<Item>(
  heading: string,
  items: Item[],
  render: (item: Item) => string,
  most = MOST_ROWS,
): string[] {
  if (items.length === 0) return [];
  const rest =
    items.length > most ? [color.dim(`  and ${items.length - most} more: see --json`)] : [];
  return [[color.bold(heading), ...items.slice(0, most).map(render), ...rest].join('\n')];
}

/** A paragraph of anyone's text, in which only its width can begin a new line. */
export const quote: typeof paragraph = (text, options) => paragraph(oneLine(text), options);
