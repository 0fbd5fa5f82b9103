import { tryParseJson } from '../../../../base/json.ts';
import type { Case } from '../../../../cases/case.ts';
import { NO_LABEL } from '../../../../cases/fields.ts';
import { type Cells, cellsOfCase } from '../../../../cases/row-of-case.ts';

/** A request as it was typed, whether or not that is a case yet. */
export interface RequestDraft extends Pick<Case, 'kept'> {
  /** A row that came from the source has its place there. */
  id: number;
  cells: Cells;
}

export interface DraftRows {
  /** The source's rows when the draft began, to notice when the source moves on. */
  was: RequestDraft[];
  rows: RequestDraft[];
}

export const NO_TOOL = 'none';
/** In the tool's cell: the row expects what `calls` or `steps` lists. */
export const SEVERAL_CALLS = '';

export function rowsOf(cases: Case[]): RequestDraft[] {
  return cases.map((each, id) => {
    // One step to a line, with spaces at which a narrow field can wrap it.
    const lines = each.steps?.map((step) => JSON.stringify(step, null, 1).replace(/\n */g, ' '));
    const steps = lines && { steps: `[${lines.join(',\n ')}]` };
    return { id, cells: { ...cellsOfCase(each), ...steps }, kept: each.kept };
  });
}

export function nextId({ was, rows }: DraftRows): number {
  return Math.max(was.length - 1, ...rows.map(({ id }) => id)) + 1;
}

export function expectsOneCall({ tool }: Cells): boolean {
  return ![NO_TOOL, NO_LABEL, SEVERAL_CALLS].includes(tool);
}

/** Cells that do not apply to the chosen tool are set aside, and come back with it. */
export function cellsInUse(cells: Cells): Cells {
  return {
    ...cells,
    ...(expectsOneCall(cells) ? {} : { args: '', ask: '' }),
    calls: cells.tool === SEVERAL_CALLS ? cells.calls : '',
    steps: cells.tool === SEVERAL_CALLS ? cells.steps : '',
  };
}

export function isEmptyRow({ cells: { tool, ...typed } }: RequestDraft): boolean {
  return tool === NO_LABEL && Object.values(typed).every((text) => !text.trim());
}

/** Equal for two rows that the lab would read alike. */
export function meaningOf({ cells }: RequestDraft): string {
  const { request, tool, ask, args, calls, history, steps, never, results } = cellsInUse(cells);
  const values = [args, calls, history, steps, never, results].map(
    (text = '') => tryParseJson(text) ?? text.trim(),
  );
  return JSON.stringify([request.trim(), tool, ask, values]);
}

export function meanTheSame(a: RequestDraft[], b: RequestDraft[]): boolean {
  const all = (rows: RequestDraft[]): string => rows.map(meaningOf).join();
  return all(a.filter((row) => !isEmptyRow(row))) === all(b);
}

export function areIdentical(a: RequestDraft[], b: RequestDraft[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The rows that were added or edited on the page. */
export function ownRows({ was, rows }: DraftRows): RequestDraft[] {
  const isAsItWas = (row: RequestDraft, then?: RequestDraft): boolean =>
    then !== undefined && areIdentical([{ ...row, kept: then.kept }], [then]);
  return rows.filter((row) => !isAsItWas(row, was[row.id]) && !isEmptyRow(row));
}

/** Adds those of `more` that the draft lacks. */
export function withRows(draft: DraftRows, more: RequestDraft[]): DraftRows {
  const known = new Set(draft.rows.map(meaningOf));
  const firstId = nextId(draft);
  const added = more
    .filter((row) => !known.has(meaningOf(row)))
    .map((row, index) => ({ ...row, id: firstId + index }));
  return { ...draft, rows: [...draft.rows, ...added] };
}

/** The source as it is now, with the page's edits and removals made again. Where both changed a row, both stay. */
export function mergeRows(draft: DraftRows, source: RequestDraft[]): DraftRows {
  const unmatched = draft.was.map(meaningOf);
  const own = new Map(ownRows(draft).map((row) => [row.id, row]));
  const rows = source.flatMap((row) => {
    const formerId = unmatched.indexOf(meaningOf(row));
    if (formerId < 0) return row;
    unmatched[formerId] = '';
    const edited = own.get(formerId);
    own.delete(formerId);
    if (edited) return { ...row, cells: edited.cells };
    return draft.rows.some(({ id }) => id === formerId) ? row : [];
  });
  return withRows({ was: source, rows }, [...own.values()]);
}

/** The same rows, as a draft of the source as it is now. */
export function withoutMerging({ rows }: DraftRows, source: RequestDraft[]): DraftRows {
  const unmatched = source.map(meaningOf);
  const placed = rows.map((row, index) => {
    const id = unmatched.indexOf(meaningOf(row));
    if (id >= 0) unmatched[id] = '';
    return { ...row, id: id < 0 ? source.length + index : id };
  });
  return { was: source, rows: placed };
}

/** What is left of a draft once the source has been read again. */
export function unsavedRows(
  draft: DraftRows | undefined,
  source: RequestDraft[],
): DraftRows | undefined {
  if (!draft || areIdentical(draft.was, source)) return draft;
  // Only columns that the page cannot edit have changed, so there is nothing to choose.
  if (meanTheSame(draft.was, source)) return mergeRows(draft, source);
  return meanTheSame(draft.rows, source) ? undefined : draft;
}
