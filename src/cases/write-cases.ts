import { createRequire } from 'node:module';
import { stringify } from 'csv-stringify/sync';
import { asText } from '../base/json.ts';
import type { Case, CaseFile, CaseFormat } from './case.ts';
import { bareName, CASE_FIELDS, fieldsNamed, LIKE_A_FORMULA, NO_LABEL } from './fields.ts';
import { hasLabel } from './label.ts';
import { cellsOfCase } from './row-of-case.ts';

const FORMATS: Record<string, CaseFormat> = {
  tsv: 'tsv',
  json: 'json',
  jsonl: 'jsonl',
  ndjson: 'jsonl',
  yaml: 'yaml',
  yml: 'yaml',
};

export function caseFormatOf(path: string): CaseFormat {
  return FORMATS[/\.(\w+)$/.exec(path.toLowerCase())?.[1] ?? ''] ?? 'csv';
}

function asPlainText(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

/** A kept column gets another name if it would now be read as a field. */
function keptName(key: string, fields: string[]): string {
  const isRead = fields.includes(key) || fieldsNamed([...fields, key]).at(-1);
  return isRead ? `${key} (kept)` : key;
}

function tableOf({ cases, note, columns = [] }: CaseFile, delimiter: string): string {
  const rows = cases.map(cellsOfCase);
  const fields = CASE_FIELDS.filter((field, at) => at < 3 || rows.some((row) => row[field]));
  const keptKeys = new Set(cases.flatMap(({ kept = {} }) => Object.keys(kept)));
  const held = fieldsNamed(columns).map((field, at) =>
    keptKeys.has(columns[at] ?? '') ? undefined : field,
  );
  // The file's own columns stay where they were, and new ones follow.
  const header = [
    ...columns.map((name, at) => ({ name, field: held[at] })),
    ...fields.flatMap((field) => (held.includes(field) ? [] : { name: field, field })),
    ...[...keptKeys].flatMap((name) => (columns.includes(name) ? [] : { name, field: undefined })),
  ];
  const read = header.flatMap(({ name, field }) => (field ? bareName(name) : []));
  const lines = [
    ...(note ? [[`# ${note.replace(/\s+/g, ' ')}`]] : []),
    header.map(({ name, field }) =>
      !field && read.includes(bareName(name)) ? `${name} (kept)` : name,
    ),
    ...cases.map(({ kept = {} }, index) =>
      header.map(({ name, field }) =>
        field ? (rows[index]?.[field] ?? '') : asText(Object.hasOwn(kept, name) ? kept[name] : ''),
      ),
    ),
  ];
  // Any delimiter that a reader might guess at is quoted, and so are outer spaces.
  const options = { delimiter, quoted_match: /[,;|\t\r]|^\s|\s$/, cast: { string: asPlainText } };
  const table = stringify(lines, options);
  // Without a byte order mark, Excel reads UTF-8 as its local encoding.
  return /\P{ASCII}/u.test(table) ? `\uFEFF${table}` : table;
}

function itemOf(each: Case): object {
  const { history, request, args, calls, ask, never, results, steps, kept = {} } = each;
  const tool = hasLabel(each) ? each.tool : NO_LABEL;
  const given = Object.entries({
    history,
    request,
    tool,
    args,
    calls,
    ask: ask || undefined,
    never,
    results,
    steps,
  });
  const read = given.filter(([, value]) => value !== undefined);
  const names = read.map(([field]) => field);
  const others = Object.entries(kept).map(([key, value]) => [keptName(key, names), value]);
  return Object.fromEntries([...read, ...others]);
}

/** The text of a case file that `readCaseFile` reads back unchanged. In a table, no cell is a formula. */
export function caseFileText(file: CaseFile, format: CaseFormat): string {
  if (format === 'csv' || format === 'tsv') return tableOf(file, format === 'csv' ? ',' : '\t');
  const { note, kept } = file;
  const cases = file.cases.map(itemOf);
  if (format === 'jsonl') {
    const lines = note ? [{ note }, ...cases] : cases;
    return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  }
  const whole = note || kept ? { note, ...kept, cases } : cases;
  if (format === 'json') return `${JSON.stringify(whole, null, 2)}\n`;
  const yaml: typeof import('yaml') = createRequire(import.meta.url)('yaml');
  return yaml.stringify(whole, { lineWidth: 0, aliasDuplicateObjects: false, blockQuote: false });
}

export function casesToCsv(cases: Case[]): string {
  return caseFileText({ cases }, 'csv');
}
