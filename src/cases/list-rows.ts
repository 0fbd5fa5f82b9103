import { InputError } from '../base/errors.ts';
import type { Parsed } from '../base/files/parse-json.ts';
import { isRecord } from '../base/json.ts';
import type { CaseFile } from './case.ts';
import { fieldsNamed, type PlacedRow, rowFrom } from './fields.ts';

export type FileRows = Omit<CaseFile, 'cases'> & { rows: PlacedRow[] };

/** One item of a list. Bare text is a request with no label. */
export function rowOfItem(item: unknown, place: string, blankKeys: string[] = []): PlacedRow {
  const entries = Object.entries(isRecord(item) ? item : { request: item });
  const keys = entries.map(([key]) => key);
  const fields = fieldsNamed(keys);
  const row = { place, ...rowFrom(entries, fields) };
  // YAML reads a forgotten value as null, which would mean "no tool".
  return blankKeys.includes(keys[fields.indexOf('tool')] ?? '') ? { ...row, tool: '' } : row;
}

function isNote(item: unknown): item is { note: string } {
  return isRecord(item) && Object.keys(item).length === 1 && typeof item.note === 'string';
}

export function listRows({ value, itemLines, blankKeys }: Parsed, name: string): FileRows {
  const { cases: list, ...beside } = isRecord(value) ? value : { cases: value };
  if (!Array.isArray(list)) {
    const only = rowOfItem(isRecord(value) ? value : {}, 'line 1');
    if (only.request !== undefined || only.history !== undefined) return { rows: [only] };
    throw new InputError(
      `${name} holds no list of cases.`,
      'Write a list, alone or under "cases", in which each item has a request and a tool.',
    );
  }
  // In a file of one long line, the line alone would not say which case is meant.
  const sharesLines = list.length > 1 && itemLines[0] === itemLines[1];
  const rows = list.map((item, index) => {
    const place = `line ${itemLines[index] ?? 1}${sharesLines ? `, case ${index + 1}` : ''}`;
    return rowOfItem(item, place, blankKeys?.[index]);
  });
  // JSON Lines has nothing around its list, so its note is the first line.
  if (isNote(list[0])) return { rows: rows.slice(1), note: list[0].note };
  const { note, ...others } = beside as Record<string, unknown>;
  const kept = typeof note === 'string' ? others : beside;
  return {
    rows,
    ...(typeof note === 'string' && { note }),
    ...(Object.keys(kept).length > 0 && { kept }),
  };
}
