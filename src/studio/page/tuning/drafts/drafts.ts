import type { Catalogue } from '../../../../trace/ask-once.ts';
import type { DraftRows } from './rows.ts';

/** `was` is what the source said when the edit began, to notice when the source moves on. */
export interface WordingEdit {
  was: string;
  text: string;
}

/** By field: `INSTRUCTIONS`, or `fieldOf(tool)`. */
export type WordingEdits = Record<string, WordingEdit>;

export interface Drafts {
  edits: WordingEdits;
  requests?: DraftRows;
  /** The other drafts that were offered and answered: by their key, what they then held. */
  answered?: Record<string, string>;
}

export const INSTRUCTIONS = 'instructions';
const TOOL = 'tool ';

export function fieldOf(tool: string): string {
  return TOOL + tool;
}

export function toolOf(field: string): string {
  return field.slice(TOOL.length);
}

export function textsOf({ instructions = '', tools }: Catalogue): Map<string, string> {
  const descriptions = tools.map(({ name, description }) => [fieldOf(name), description] as const);
  return new Map([[INSTRUCTIONS, instructions], ...descriptions]);
}

export function withEdits(source: Catalogue, edits: WordingEdits): Catalogue {
  // An equal copy would be linted and routed all over again.
  if (Object.keys(edits).length === 0) return source;
  return {
    ...source,
    instructions: edits[INSTRUCTIONS]?.text ?? source.instructions,
    tools: source.tools.map((tool) => {
      const edit = edits[fieldOf(tool.name)];
      return edit ? { ...tool, description: edit.text } : tool;
    }),
  };
}

/** An edit that the source has caught up with is no longer a draft. */
export function unsavedEdits(edits: WordingEdits, source: Catalogue): WordingEdits {
  const texts = textsOf(source);
  return Object.fromEntries(
    Object.entries(edits).filter(([field, { text }]) => texts.get(field) !== text),
  );
}
