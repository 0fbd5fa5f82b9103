import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Catalogue } from '../../../../trace/ask-once.ts';
import type { Loaded } from '../../../server/project.ts';
import { unsavedEdits, type WordingEdits, withEdits } from './drafts.ts';
import { findOffers, type Offer } from './offers.ts';
import {
  areIdentical,
  type DraftRows,
  type RequestDraft,
  rowsOf,
  unsavedRows,
  withRows,
} from './rows.ts';
import { takeBackFields, takeBackRows } from './take-back.ts';
import { type Steps, useHistory } from './use-history.ts';
import { useStored } from './use-stored.ts';

/** One half of the page, which has an Undo of its own. */
export interface Editable<Value> extends Steps {
  value: Value;
  change(change: (before: Value) => Value, typingIn?: string): void;
}

export interface Workbench {
  /** The source's tools, with the drafts in place. */
  catalogue: Catalogue;
  wording: Editable<WordingEdits>;
  requests: Editable<DraftRows>;
  sourceRows: RequestDraft[];
  offers: Offer[];
  answerOffer(offer: Offer, isTaken: boolean): void;
  isKept: boolean;
}

/** The edits, kept in the browser. Nothing here reaches the source file. */
export function useDrafts(loaded: Loaded): Workbench {
  const source = loaded.catalogue;
  const sourceRows = useMemo(() => rowsOf(loaded.cases), [loaded.cases]);
  const untouched = useMemo(() => ({ was: sourceRows, rows: sourceRows }), [sourceRows]);
  const { read, write, records, isKept } = useStored(loaded);

  useLayoutEffect(() => {
    const { edits, requests } = read();
    if (Object.keys(edits).length === 0 && !requests) return;
    write({ edits: unsavedEdits(edits, source), requests: unsavedRows(requests, sourceRows) });
  }, [loaded]);

  const wordingSteps = useHistory(
    () => read().edits,
    (edits) => write({ edits: unsavedEdits(edits, source) }),
    takeBackFields,
  );
  const requestSteps = useHistory(
    () => read().requests ?? untouched,
    (draft) => write({ requests: areIdentical(draft.rows, sourceRows) ? undefined : draft }),
    takeBackRows,
  );

  const drafts = read();
  const wording: Workbench['wording'] = {
    ...wordingSteps,
    value: drafts.edits,
    change: (change, typingIn) => wordingSteps.set(change(read().edits), typingIn),
  };
  const requests: Workbench['requests'] = {
    ...requestSteps,
    value: drafts.requests ?? untouched,
    change: (change, typingIn) => requestSteps.set(change(read().requests ?? untouched), typingIn),
  };

  function answerOffer({ key, content, edits, rows }: Offer, isTaken: boolean): void {
    if (isTaken && Object.keys(edits).length > 0) wording.change((own) => ({ ...own, ...edits }));
    if (isTaken && rows.length > 0) requests.change((draft) => withRows(draft, rows));
    write({ answered: { ...read().answered, [key]: content } });
  }

  const catalogue = useMemo(
    () => withEdits(source, drafts.edits),
    [source, JSON.stringify(drafts.edits)],
  );
  const offers = findOffers(records, loaded, drafts, requests.value.rows);
  return { catalogue, wording, requests, sourceRows, offers, answerOffer, isKept };
}
