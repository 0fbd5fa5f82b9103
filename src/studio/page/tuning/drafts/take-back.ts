// Undoing one edit in drafts that may have changed since. What another tab wrote always stays.
import { sortedJson } from '../../../../base/json.ts';
import { areIdentical, type DraftRows, mergeRows, nextId, type RequestDraft } from './rows.ts';
import type { Edit } from './use-history.ts';

function isSame(a: unknown, b: unknown): boolean {
  return sortedJson([a]) === sortedJson([b]);
}

/** A field goes back only if it is still as the edit left it. */
export function takeBackFields<Fields extends object>(
  now: Fields,
  { before, after }: Edit<Fields>,
): Fields {
  const fields = Object.keys({ ...before, ...now }) as (keyof Fields)[];
  const entries = fields.map((field) => [
    field,
    isSame(now[field], after[field]) ? before[field] : now[field],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function takeBackRows(now: DraftRows, edit: Edit<DraftRows>): DraftRows {
  if (isSame(now, edit.after)) return edit.before;
  // An id is a place in the source, so a draft of an older source is first made again on this one.
  const byId = (draft: DraftRows): Map<number, RequestDraft> => {
    const { rows } = areIdentical(draft.was, now.was) ? draft : mergeRows(draft, now.was);
    return new Map(rows.map((row) => [row.id, row]));
  };
  const [before, after] = [byId(edit.before), byId(edit.after)];

  const rows = now.rows.flatMap((row) => {
    const [then, left] = [before.get(row.id), after.get(row.id)];
    if (!left) return row;
    if (!then) return isSame(row, left) ? [] : row;
    return { ...row, cells: takeBackFields(row.cells, { before: then.cells, after: left.cells }) };
  });
  for (const [at, removed] of [...before.values()].entries()) {
    const inItsPlace = rows.find(({ id }) => id === removed.id);
    if (after.has(removed.id) || isSame(inItsPlace, removed)) continue;
    rows.splice(at, 0, inItsPlace ? { ...removed, id: nextId({ ...now, rows }) } : removed);
  }
  return { ...now, rows };
}
