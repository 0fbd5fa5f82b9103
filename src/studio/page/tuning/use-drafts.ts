import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RoutingCase } from '../../../judge/judge.ts';
import type { Catalogue } from '../../../trace/ask-once.ts';
import {
  type Drafts,
  NO_DRAFTS,
  parseDrafts,
  type RequestDraft,
  textsOf,
  withEdits,
  withoutSettled,
} from './drafts.ts';

export interface Workbench {
  /** The source's tools, with the drafts in place. */
  catalogue: Catalogue;
  rows: RequestDraft[];
  drafts: Drafts;
  /** False when the browser refuses to store the drafts. */
  isKept: boolean;
  /** Without text, goes back to the source's. */
  edit(field: string, text?: string): void;
  /** Without a change, goes back to the source's requests. */
  changeRows(change?: (rows: RequestDraft[]) => RequestDraft[]): void;
}

function load(key: string): Drafts {
  try {
    return parseDrafts(localStorage.getItem(key));
  } catch {
    return NO_DRAFTS; // Storage is switched off. The first edit will say so.
  }
}

/** The edits, kept in the browser. Nothing here reaches the source file. */
export function useDrafts(id: string, source: Catalogue, cases: RoutingCase[]): Workbench {
  const key = `toolschool drafts ${id}`;
  const [drafts, setDrafts] = useState(() => load(key));
  const [isKept, setIsKept] = useState(true);

  const actions = useMemo(() => {
    const sourceRows = cases.map((each, index) => ({ ...each, id: index }));
    const update = (change: (before: Drafts) => Drafts): void =>
      setDrafts((before) => {
        const after = withoutSettled(change(before), source, cases);
        try {
          localStorage.setItem(key, JSON.stringify(after));
        } catch {
          setIsKept(false);
        }
        return after;
      });

    const edit: Workbench['edit'] = (field, text) =>
      update((before) => {
        const was = textsOf(source).get(field) ?? '';
        return { ...before, edits: { ...before.edits, [field]: { was, text: text ?? was } } };
      });
    const changeRows: Workbench['changeRows'] = (change) =>
      update((before) => {
        const rows = change?.(before.requests?.rows ?? sourceRows);
        return { ...before, requests: rows && { was: JSON.stringify(cases), rows } };
      });
    return { sourceRows, update, edit, changeRows };
  }, [key, source, cases]);

  useEffect(() => actions.update((before) => before), [actions]);

  useEffect(() => {
    // Otherwise a second tab would write its older drafts over these.
    const follow = (event: StorageEvent): void => {
      if (event.key === key) setDrafts(parseDrafts(event.newValue));
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);

  const catalogue = useMemo(
    () => withEdits(source, drafts.edits),
    [source, JSON.stringify(drafts.edits)],
  );
  const rows = drafts.requests?.rows ?? actions.sourceRows;
  return { catalogue, rows, drafts, isKept, edit: actions.edit, changeRows: actions.changeRows };
}
