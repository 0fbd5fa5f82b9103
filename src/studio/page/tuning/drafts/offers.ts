import type { Loaded } from '../../../server/project.ts';
import { type Drafts, textsOf, type WordingEdits, withEdits } from './drafts.ts';
import { meaningOf, ownRows, type RequestDraft } from './rows.ts';
import { keyOf, type StoredDrafts } from './stored.ts';

/** Work on the same tools, done when the Studio was started in another way, that this page lacks. */
export interface Offer {
  key: string;
  casesFile?: string;
  /** What that record holds. An offer that was answered comes back only if this changes. */
  content: string;
  edits: WordingEdits;
  rows: RequestDraft[];
}

export function findOffers(
  stored: Map<string, StoredDrafts>,
  loaded: Loaded,
  drafts: Drafts,
  rows: RequestDraft[],
): Offer[] {
  const related = [...stored].filter(
    ([key, { toolsId }]) =>
      key !== keyOf(loaded.id) &&
      (toolsId === loaded.toolsId || loaded.formerIds.map(keyOf).includes(key)),
  );
  return related.flatMap(([key, other]) => {
    const own = other.requests ? ownRows(other.requests) : [];
    const content = JSON.stringify([other.edits, own]);
    if (drafts.answered?.[key] === content) return [];
    const texts = textsOf(withEdits(loaded.catalogue, drafts.edits));
    const known = new Set(rows.map(meaningOf));
    const edits = Object.entries(other.edits).filter(([at, { text }]) => texts.get(at) !== text);
    const lacking = own.filter((row) => !known.has(meaningOf(row)));
    if (edits.length + lacking.length === 0) return [];
    const { casesFile } = other;
    return { key, casesFile, content, edits: Object.fromEntries(edits), rows: lacking };
  });
}
