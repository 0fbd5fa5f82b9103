import { InputError } from '../base/errors.ts';
import type { Parsed } from '../base/files/parse-json.ts';
import { isRecord } from '../base/json.ts';
import type { CaseFile } from './case.ts';
import { type CaseRow, fieldsNamed, type PlacedRow, rowFrom } from './fields.ts';

export type FileRows = Omit<CaseFile, 'cases'> & {
  rows: PlacedRow[];
  /** The `never` and `results` that stand beside the cases. */
  shared?: CaseRow;
};

/** One item of a list. Bare text is a request with no label. */
function rowOfItem(item: unknown, place: string, blankKeys: string[] = []): PlacedRow {
  const entries = Object.entries(isRecord(item) ? item : { request: item });
  const keys = entries.map(([key]) => key);
  const named = fieldsNamed(keys);
  // Beside a label, a sentence under steps or results is a tester's remark.
  const fields = named.map((field, at) => {
    const isProse = typeof entries[at]?.[1] === 'string' && named.includes('tool');
    return isProse && (field === 'steps' || field === 'results') ? undefined : field;
  });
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
    if (only.request !== undefined || only.history !== undefined)
      return { rows: [{ ...only, item: 0 }] };
    throw new InputError(
      `${name} holds no list of cases.`,
      'Write a list, alone or under "cases", in which each item has a request and a tool.',
    );
  }
  // In a file of one long line, the line alone would not say which case is meant.
  const sharesLines = list.length > 1 && itemLines[0] === itemLines[1];
  const rows = list.map((item, index) => {
    const parts = [
      itemLines.length > 0 && `line ${itemLines[index] ?? 1}`,
      (sharesLines || itemLines.length === 0) && `case ${index + 1}`,
    ];
    return {
      ...rowOfItem(item, parts.filter(Boolean).join(', '), blankKeys?.[index]),
      item: index,
    };
  });
  // JSON Lines has nothing around its list, so its note is the first line.
  if (isNote(list[0])) return { rows: rows.slice(1), note: list[0].note };
  const { note, ...others } = beside as Record<string, unknown>;
  const entries = Object.entries(typeof note === 'string' ? others : beside);
  const fields = fieldsNamed(entries.map(([key]) => key)).map((field) =>
    field === 'never' || field === 'results' ? field : undefined,
  );
  const { kept = {}, ...shared } = rowFrom(entries, fields);
  return {
    rows,
    shared,
    ...(typeof note === 'string' && { note }),
    ...(Object.keys(kept).length > 0 && { kept }),
  };
}
