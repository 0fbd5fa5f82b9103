import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Source } from '../../../model/connection.ts';
import type { Problem } from '../../server/endpoint.ts';
import type { RowResult, TriedResult } from '../../server/try-requests.ts';
import { asProblem, call } from '../client.ts';
import { useRestarts } from '../restarts.ts';
import type { Bench } from './route-queue.ts';
import { type Tally, tallyOf } from './tally.ts';
import type { TriedCase } from './use-checked.ts';

interface Answer {
  result: TriedResult;
  /** What the model was reading when it gave it. */
  wording: string;
  /** Its answer under the wording before that. */
  earlier?: TriedResult;
}

export interface Answers extends Tally {
  /** Rows whose result is older than the wording. */
  stale: Set<number>;
  /** Rows that are still to be answered, the next one first. */
  queue: number[];
  asked: number;
  problem?: Problem;
  ask(rows: TriedCase[]): void;
  cancel(): void;
}

type Asking = Pick<Answers, 'queue' | 'asked' | 'problem'>;

const IDLE: Asking = { queue: [], asked: 0 };

function keyOf({ id: _id, ...each }: TriedCase): string {
  return JSON.stringify(each);
}

/** A language model's results. One belongs to a request, and goes when that request is edited. */
export function useAnswers(bench: Bench, source?: Source): Answers {
  const [answers, setAnswers] = useState(new Map<string, Answer>());
  const [asking, setAsking] = useState(IDLE);
  const running = useRef<AbortController | undefined>(undefined);
  const modelId = source?.kind === 'live' ? source.id : undefined;
  const wording = useMemo(
    () => JSON.stringify([bench.catalogue, bench.hideNames, modelId]),
    [bench.catalogue, bench.hideNames, modelId],
  );
  useEffect(() => () => running.current?.abort(), []);

  function keep(rows: TriedCase[], { result, index }: RowResult): void {
    const key = keyOf(rows[index] as TriedCase);
    setAnswers((before) => {
      const last = before.get(key);
      const earlier = last?.wording === wording ? last.earlier : last?.result;
      return new Map(before).set(key, { result, wording, earlier });
    });
  }

  // What the model said before a reload is in the cache, and costs nothing to show again.
  useEffect(() => {
    setAsking((before) => (before.problem ? IDLE : before));
    if (!modelId) return undefined;
    const leaving = new AbortController();
    const onEvent = (answered: RowResult): void => keep(bench.cases, answered);
    // If it fails, the rows stay unrun, and running them will say why.
    call('recall', bench, { signal: leaving.signal, onEvent }).catch(() => {});
    return () => leaving.abort();
  }, [modelId, bench.hideNames, useRestarts()]);

  function cancel(): void {
    running.current?.abort();
    setAsking(IDLE);
  }

  async function ask(rows: TriedCase[]): Promise<void> {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    const onEvent = (answered: RowResult): void => {
      keep(rows, answered);
      const done = rows[answered.index]?.id;
      setAsking((before) => ({ ...before, queue: before.queue.filter((id) => id !== done) }));
    };
    setAsking({ queue: rows.map(({ id }) => id), asked: rows.length });
    try {
      await call('ask', { ...bench, cases: rows }, { signal, onEvent });
    } catch (error) {
      if (!signal.aborted) setAsking({ ...IDLE, problem: asProblem(error) });
    }
  }

  const tally = useMemo(() => {
    const found = bench.cases.flatMap((row) => {
      const answer = answers.get(keyOf(row));
      return answer ? { id: row.id, ...answer } : [];
    });
    const results = new Map(found.map(({ id, result }) => [id, result]));
    const stale = new Set(found.filter((each) => each.wording !== wording).map(({ id }) => id));
    const earlier = found.flatMap(({ id, earlier }) => (stale.has(id) ? [] : (earlier ?? [])));
    return { ...tallyOf(results, earlier), stale };
  }, [answers, bench.cases, wording]);
  return { ...tally, ...asking, ask, cancel };
}
