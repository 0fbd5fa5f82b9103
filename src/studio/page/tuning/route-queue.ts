import type { Catalogue } from '../../../trace/ask-once.ts';
import type { Problem } from '../../server/endpoint.ts';
import type { TriedResult } from '../../server/try-requests.ts';
import { asProblem, call } from '../client.ts';
import { latestOnly } from '../latest-only.ts';
import type { TriedCase } from './use-checked.ts';

const ROW_PIXELS = 53;
// A keystroke never waits behind more than one batch.
const BATCH = 32;

export interface Bench {
  subject: string;
  catalogue: Catalogue;
  /** The rows that have a request in them. */
  cases: TriedCase[];
  hideNames: boolean;
}

export interface QueueProgress {
  /** What the rows on screen were decided on. */
  bench?: Bench;
  /** By the id of their row. */
  results: Map<number, TriedResult>;
  /** Rows further away are still to come. */
  hasMore?: boolean;
  problem?: Problem;
}

interface Decided extends Pick<Bench, 'catalogue' | 'hideNames'> {
  row: TriedCase;
  result: TriedResult;
}

/** `scrolled` is how far down the list the screen begins, from 0 to 1. */
export type Decide = (bench: Bench, scrolled: number) => void;

/**
 * Sends the router only the rows whose result is out of date: first those on screen, then the
 * rest. A newer bench takes over after the batch that is under way.
 */
export function createRouteQueue(report: (progress: QueueProgress) => void): Decide {
  const decided = new Map<number, Decided>();

  function outOfDate({ cases, catalogue, hideNames }: Bench, scrolled: number): TriedCase[] {
    const top = Math.max(0, Math.floor(scrolled * cases.length) - 2);
    return [...cases.slice(top), ...cases.slice(0, top)].filter((row) => {
      const last = decided.get(row.id);
      return last?.row !== row || last.catalogue !== catalogue || last.hideNames !== hideNames;
    });
  }

  async function decideBatch(bench: Bench, cases: TriedCase[]): Promise<void> {
    const { catalogue, hideNames } = bench;
    const results = await call('route', { ...bench, cases });
    for (const [index, fresh] of results.entries()) {
      const row = cases[index] as TriedCase;
      // An unchanged result keeps its identity, so that its row is not drawn again.
      const old = decided.get(row.id)?.result;
      const result = old && JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
      decided.set(row.id, { catalogue, hideNames, row, result });
    }
  }

  async function decideAll(
    bench: Bench,
    scrolled: number,
    isOvertaken: () => boolean,
  ): Promise<void> {
    const waiting = outOfDate(bench, scrolled);
    const show = (): void => {
      const results = new Map<number, TriedResult>();
      for (const { id } of bench.cases) {
        const result = decided.get(id)?.result;
        if (result) results.set(id, result);
      }
      report({ bench, results, hasMore: waiting.length > 0 });
    };
    await decideBatch(bench, waiting.splice(0, Math.ceil(innerHeight / ROW_PIXELS)));
    show();
    while (waiting.length > 0 && !isOvertaken()) {
      await decideBatch(bench, waiting.splice(0, BATCH));
      if (waiting.length === 0) show();
    }
  }

  const want = latestOnly<{ bench: Bench; scrolled: number }>(({ bench, scrolled }, isOvertaken) =>
    decideAll(bench, scrolled, isOvertaken).catch((error: unknown) =>
      report({ bench, results: new Map(), problem: asProblem(error) }),
    ),
  );
  return (bench, scrolled) => want({ bench, scrolled });
}
