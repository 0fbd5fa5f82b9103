import { isRecord, tryParseJson } from '../../../base/json.ts';
import type { RoutingCase } from '../../../judge/judge.ts';
import type { Catalogue } from '../../../trace/ask-once.ts';

const VERSION = 1;

export interface RequestDraft extends RoutingCase {
  id: number;
  /** Nobody has said where it should go yet, so it is tried but not scored or saved. */
  isUnsettled?: boolean;
}

export function isJudged(row: RequestDraft): boolean {
  return !row.isUnsettled;
}

/** `was` is what the source said when the edit began, to notice when the source moves on. */
export interface WordingEdit {
  was: string;
  text: string;
}

export interface Drafts {
  version: typeof VERSION;
  /** By field: `INSTRUCTIONS`, or `fieldOf(tool)`. */
  edits: Record<string, WordingEdit>;
  requests?: { was: string; rows: RequestDraft[] };
}

export const NO_DRAFTS: Drafts = { version: VERSION, edits: {} };
export const INSTRUCTIONS = 'instructions';

export function fieldOf(tool: string): string {
  return `tool ${tool}`;
}

export function textsOf({ instructions = '', tools }: Catalogue): Map<string, string> {
  const descriptions = tools.map(({ name, description }) => [fieldOf(name), description] as const);
  return new Map([[INSTRUCTIONS, instructions], ...descriptions]);
}

export function withEdits(source: Catalogue, edits: Drafts['edits']): Catalogue {
  // An equal copy would be linted and routed all over again.
  if (Object.keys(edits).length === 0) return source;
  const { instructions, tools } = source;
  return {
    instructions: edits[INSTRUCTIONS]?.text ?? instructions,
    tools: tools.map((tool) => {
      const edit = edits[fieldOf(tool.name)];
      return edit ? { ...tool, description: edit.text } : tool;
    }),
  };
}

export function casesOf(rows: RoutingCase[]): RoutingCase[] {
  return rows.map(({ request, tool, args }) => ({ request, tool, args }));
}

/** A draft that the source has caught up with is no longer a draft. */
export function withoutSettled(drafts: Drafts, source: Catalogue, cases: RoutingCase[]): Drafts {
  const texts = textsOf(source);
  const edits = Object.entries(drafts.edits).filter(
    ([field, { text }]) => texts.get(field) !== text,
  );
  const isSaved =
    JSON.stringify(casesOf(drafts.requests?.rows ?? [])) === JSON.stringify(casesOf(cases));
  return {
    version: VERSION,
    edits: Object.fromEntries(edits),
    requests: isSaved ? undefined : drafts.requests,
  };
}

/** The edited fields as lines to paste over those in the source. */
export function asCode(source: Catalogue, edits: Drafts['edits'], isJson: boolean): string {
  const line = (key: string, { text }: WordingEdit): string =>
    `${isJson ? `"${key}"` : key}: ${JSON.stringify(text)},`;
  const described = source.tools.flatMap(({ name }) => {
    const edit = edits[fieldOf(name)];
    return edit ? [`// ${name.replace(/\s/g, ' ')}\n${line('description', edit)}`] : [];
  });
  const instructions = edits[INSTRUCTIONS];
  const blocks = [...described, ...(instructions ? [line('instructions', instructions)] : [])];
  // JSON has no comments, and a single line needs none.
  return blocks.length === 1 ? blocks.join().replace(/^\/\/.*\n/, '') : blocks.join('\n\n');
}

/** Stored drafts, or none when the text is damaged or from another version. */
export function parseDrafts(text: string | null): Drafts {
  const data = tryParseJson(text ?? '');
  if (!isRecord(data) || data.version !== VERSION || !isRecord(data.edits)) return NO_DRAFTS;
  const { edits, requests } = data;
  const isEdit = (edit: unknown): boolean =>
    isRecord(edit) && typeof edit.was === 'string' && typeof edit.text === 'string';
  const isRow = (row: unknown): boolean =>
    isRecord(row) &&
    typeof row.id === 'number' &&
    typeof row.request === 'string' &&
    (row.tool === null || typeof row.tool === 'string');
  const hasRows = isRecord(requests) && Array.isArray(requests.rows) && requests.rows.every(isRow);
  const isWhole = Object.values(edits).every(isEdit) && (requests === undefined || hasRows);
  return isWhole ? (data as unknown as Drafts) : NO_DRAFTS;
}
