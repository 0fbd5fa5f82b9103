/** Where a file gives a field under two names, the earlier one here is read. */
const SPELLINGS = {
  request: ['request', 'requests', 'question', 'query', 'prompt'],
  tool: ['tool', 'toolname', 'expectedtool', 'expected'],
  args: [
    'args',
    'arguments',
    'expectedargs',
    'expectedarguments',
    'arg',
    'params',
    'parameters',
    'input',
  ],
  calls: ['calls'],
  ask: ['ask'],
  history: ['history', 'messages'],
  never: ['never'],
  steps: ['steps'],
  results: ['results'],
};

export type CaseField = keyof typeof SPELLINGS;

export const CASE_FIELDS = Object.keys(SPELLINGS) as CaseField[];
export const FIELD_SPELLINGS: string[] = Object.values(SPELLINGS).flat();

/** In place of a tool: the request has no label yet. */
export const NO_LABEL = '?';
export const YES = /^(yes|y|true|x|1)$/i;
export const NO = /^(no|n|false|0|)$/i;

/** A spreadsheet would run a cell that begins like this, unless an apostrophe comes first. */
export const LIKE_A_FORMULA = /^'*\s*[=+\-@]/;

/** A case as it was typed or as its file had it, before any check. */
export interface CaseRow extends Partial<Record<CaseField, unknown>> {
  kept?: Record<string, unknown>;
}

export interface PlacedRow extends CaseRow {
  /** Where to look, such as "line 4". */
  place: string;
  /** Its index, when it is an item of a list and not a row of a table. */
  item?: number;
}

export function bareName(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** For each of a header's names, or an object's keys, the field that it holds, if any. */
export function fieldsNamed(names: string[]): (CaseField | undefined)[] {
  const bare = names.map(bareName);
  const fields = names.map((): CaseField | undefined => undefined);
  for (const field of CASE_FIELDS) {
    const spelling = SPELLINGS[field].find((each) => bare.includes(each));
    if (spelling) fields[bare.indexOf(spelling)] = field;
  }
  return fields;
}

/** Sorts values into the fields that are read and those that are only kept. */
export function rowFrom(entries: [string, unknown][], fields: (CaseField | undefined)[]): CaseRow {
  const row: CaseRow = {};
  for (const [at, field] of fields.entries()) if (field) row[field] = entries[at]?.[1];
  const kept = entries.filter(([, value], at) => !fields[at] && value !== undefined);
  return kept.length > 0 ? { ...row, kept: Object.fromEntries(kept) } : row;
}
