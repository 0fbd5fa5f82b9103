// Drafts in the browser's storage: one record for each pair of tools and case file.
import { z } from 'zod/mini';
import { tryParseJson } from '../../../../base/json.ts';
import { cellsOfCase } from '../../../../cases/row-of-case.ts';
import type { Loaded } from '../../../server/project.ts';
import type { Drafts } from './drafts.ts';
import { rowsOf } from './rows.ts';

const PREFIX = 'toolschool drafts ';
const VERSION = 2;

export interface StoredDrafts extends Drafts, Partial<Pick<Loaded, 'toolsId' | 'casesFile'>> {}

const anything = z.record(z.string(), z.unknown());
const edits = z.record(z.string(), z.object({ was: z.string(), text: z.string() }));
const cell = z.string();
const rows = z.array(
  z.object({
    id: z.number(),
    cells: z.object({
      request: cell,
      tool: cell,
      args: cell,
      calls: cell,
      ask: cell,
      history: cell,
      never: z.optional(cell),
      steps: z.optional(cell),
      results: z.optional(cell),
    }),
    kept: z.optional(anything),
  }),
);
const current = z.object({
  version: z.literal(VERSION),
  edits,
  requests: z.optional(z.object({ was: rows, rows })),
  answered: z.optional(z.record(z.string(), z.string())),
  toolsId: z.optional(z.string()),
  casesFile: z.optional(z.string()),
});

const firstCase = { request: z.string(), tool: z.nullable(z.string()), args: z.optional(anything) };
const firstRow = z.object({ ...firstCase, id: z.number(), isUnsettled: z.optional(z.boolean()) });
const first = z.object({
  version: z.literal(1),
  edits,
  requests: z.optional(z.object({ was: z.string(), rows: z.array(firstRow) })),
});

/** Version 1 held a row as a case, and the source's cases as JSON. */
function migrate({ edits, requests }: z.infer<typeof first>): StoredDrafts {
  if (!requests) return { edits };
  const { data: was = [] } = z.array(z.object(firstCase)).safeParse(tryParseJson(requests.was));
  const rows = requests.rows.map(({ id, isUnsettled, ...each }) => ({
    id,
    cells: cellsOfCase(isUnsettled ? { request: each.request } : each),
  }));
  return { edits, requests: { was: rowsOf(was), rows } };
}

/** No drafts, when the text is damaged or from a later version. */
export function parseDrafts(text: string | null): StoredDrafts {
  const { data } = z.union([current, first]).safeParse(tryParseJson(text ?? ''));
  return data?.version === 1 ? migrate(data) : (data ?? { edits: {} });
}

export function keyOf(id: string): string {
  return PREFIX + id;
}

/** All that this browser holds, by key. Nothing, when storage is switched off. */
export function readStored(): Map<string, StoredDrafts> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key, parseDrafts(localStorage.getItem(key))]));
  } catch {
    return new Map();
  }
}

/** False when the browser refuses. */
export function store({ id, toolsId, casesFile }: Loaded, drafts: Drafts): boolean {
  try {
    const record = { ...drafts, version: VERSION, toolsId, casesFile };
    localStorage.setItem(keyOf(id), JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}
