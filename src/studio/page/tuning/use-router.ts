import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Catalogue } from '../../../trace/ask-once.ts';
import type { TriedResult } from '../../server/try-requests.ts';
import { useRestarts } from '../restarts.ts';
import { type Bench, createRouteQueue, type QueueProgress } from './route-queue.ts';
import { type Tally, tallyOf } from './tally.ts';

export interface Routed extends Tally, Pick<QueueProgress, 'problem'> {
  /** The wording that the rows on screen were last decided under. */
  catalogue: Catalogue;
  isScreenCurrent: boolean;
  isAllCurrent: boolean;
  /** What the changes are put down to: "This edit". */
  cause?: string;
  /** From now on, fixed and broken are counted against the results as they stand. */
  beginEdit(cause: string): void;
}

/** The offline router's results, decided again whenever the bench changes. */
export function useRouter(bench: Bench, source: Catalogue, scrolled: RefObject<number>): Routed {
  const [progress, setProgress] = useState<QueueProgress>({ results: new Map() });
  const [decide] = useState(() => createRouteQueue(setProgress));
  useLayoutEffect(() => decide(bench, scrolled.current ?? 0), [bench, useRestarts()]);

  const { results, problem } = progress;
  const [before, setBefore] = useState<{ cause: string; results: TriedResult[] }>();
  const latest = useRef(results);
  latest.current = results;
  const beginEdit = (cause: string): void =>
    setBefore({ cause, results: [...latest.current.values()] });

  const saved = useMemo(() => JSON.stringify(source), [source]);
  useLayoutEffect(() => {
    // A draft that was pasted into the source changes nothing, and keeps its own account.
    const isNew = JSON.stringify(progress.bench?.catalogue) !== JSON.stringify(bench.catalogue);
    if (results.size > 0 && isNew) beginEdit('The saved file');
  }, [saved]);

  const tally = useMemo(() => tallyOf(results, before?.results ?? []), [progress, before]);
  const isScreenCurrent = progress.bench === bench;
  return {
    ...tally,
    problem,
    catalogue: progress.bench?.catalogue ?? source,
    isScreenCurrent,
    isAllCurrent: isScreenCurrent && !progress.hasMore,
    cause: before?.cause,
    beginEdit,
  };
}
