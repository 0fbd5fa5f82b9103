import { useLayoutEffect, useState } from 'preact/hooks';
import type { RequestDraft } from './drafts.ts';
import type { Workbench } from './use-drafts.ts';

export interface RowActions {
  add(): void;
  change(id: number, change: Partial<RequestDraft>): void;
  remove(id: number): void;
  revert(): void;
  /** Takes back the last removal or revert, until the next change. */
  undo?: () => void;
}

/** Edits to the list of requests, each leaving the keyboard's focus somewhere useful. */
export function useRows({ rows, changeRows }: Workbench): RowActions {
  const [focus, setFocus] = useState<{ id?: number }>();
  const [lost, setLost] = useState<RequestDraft[]>();

  useLayoutEffect(() => {
    if (!focus) return;
    const target =
      focus.id === undefined ? '.requests button' : `[data-row="${focus.id}"] textarea`;
    document.querySelector<HTMLElement>(target)?.focus();
  }, [focus]);

  return {
    add() {
      const id = Math.max(-1, ...rows.map((row) => row.id)) + 1;
      changeRows((before) => [...before, { id, request: '', tool: null, isUnsettled: true }]);
      setLost(undefined);
      setFocus({ id });
    },
    change(id, change) {
      changeRows((before) => before.map((row) => (row.id === id ? { ...row, ...change } : row)));
      setLost(undefined);
    },
    remove(id) {
      const index = rows.findIndex((row) => row.id === id);
      changeRows((before) => before.filter((row) => row.id !== id));
      setLost(rows);
      setFocus({ id: (rows[index + 1] ?? rows[index - 1])?.id });
    },
    revert() {
      changeRows();
      setLost(rows);
      setFocus({});
    },
    undo:
      lost &&
      (() => {
        changeRows(() => lost);
        setLost(undefined);
        setFocus({});
      }),
  };
}
