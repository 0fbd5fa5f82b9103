import { useMemo } from 'preact/hooks';
import { FILE_LIMITS } from '../../../base/limits.ts';
import type { Case } from '../../../cases/case.ts';
import { type RowCheck, rowChecker } from '../../../cases/check-row.ts';
import type { ToolSpec } from '../../../model/request.ts';
import { cellsInUse, isEmptyRow, type RequestDraft } from './drafts/rows.ts';

export interface TriedCase extends Case {
  id: number;
}

export interface CheckedRow extends RequestDraft {
  /** Absent while the row is empty. */
  check?: RowCheck;
  /** What is sent. A row with a problem goes without its label, so it is tried and not scored. */
  tried?: TriedCase;
}

/** Each row, checked as the lab would check it in a case file. An unchanged row keeps its identity. */
export function useChecked(rows: RequestDraft[], tools: ToolSpec[]): CheckedRow[] {
  const checkRow = useMemo(() => {
    const checkCells = rowChecker(tools);
    const known = new WeakMap<RequestDraft, CheckedRow>();
    return (row: RequestDraft): CheckedRow => {
      const { id, cells, kept } = row;
      if (isEmptyRow(row)) return row;
      if (!known.has(row)) {
        const check = checkCells({ ...cellsInUse(cells), kept });
        // One character past the limit gets the same verdict, and leaves room for the other rows.
        const request = cells.request.trim().slice(0, FILE_LIMITS.requestLength + 1);
        const tried =
          request || check.case ? { ...check.case, kept: undefined, request, id } : undefined;
        known.set(row, { ...row, check, tried });
      }
      return known.get(row) as CheckedRow;
    };
  }, [tools]);
  return useMemo(() => rows.map(checkRow), [rows, checkRow]);
}
