import { useLayoutEffect, useState } from 'preact/hooks';
import type { CaseField } from '../../../cases/fields.ts';
import { cellsOfCase } from '../../../cases/row-of-case.ts';
import { mergeRows, nextId, type RequestDraft, withoutMerging } from './drafts/rows.ts';
import type { Workbench } from './drafts/use-drafts.ts';

export interface RowActions {
  add(): void;
  change(id: number, field: CaseField, text: string): void;
  remove(id: number): void;
  /** The three ways to settle a draft whose source has changed. */
  revert(): void;
  merge(): void;
  keepMine(): void;
}

/** Edits to the list of requests, each leaving the keyboard's focus somewhere useful. */
export function useRows({ requests, sourceRows }: Workbench): RowActions {
  const [focus, setFocus] = useState<{ id?: number }>();
  const { rows } = requests.value;
  const changeRows = (change: (rows: RequestDraft[]) => RequestDraft[], typingIn?: string): void =>
    requests.change((draft) => ({ ...draft, rows: change(draft.rows) }), typingIn);

  useLayoutEffect(() => {
    if (!focus) return;
    const target =
      focus.id === undefined ? '.requests button' : `[data-row="${focus.id}"] textarea`;
    document.querySelector<HTMLElement>(target)?.focus();
  }, [focus]);

  return {
    add() {
      const id = nextId(requests.value);
      changeRows((before) => [...before, { id, cells: cellsOfCase({ request: '' }) }]);
      setFocus({ id });
    },
    change(id, field, text) {
      const edit = (row: RequestDraft): RequestDraft =>
        row.id === id ? { ...row, cells: { ...row.cells, [field]: text } } : row;
      const isChoice = field === 'tool' || field === 'ask';
      changeRows((before) => before.map(edit), isChoice ? undefined : `${id} ${field}`);
    },
    remove(id) {
      const index = rows.findIndex((row) => row.id === id);
      changeRows((before) => before.filter((row) => row.id !== id));
      setFocus({ id: (rows[index + 1] ?? rows[index - 1])?.id });
    },
    revert() {
      changeRows(() => sourceRows);
      setFocus({});
    },
    merge: () => requests.change((draft) => mergeRows(draft, sourceRows)),
    keepMine: () => requests.change((draft) => withoutMerging(draft, sourceRows)),
  };
}
