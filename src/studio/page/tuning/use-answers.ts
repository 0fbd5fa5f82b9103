import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CaseResult } from '../../../lab/run-cases.ts';
import type { Problem } from '../../server/endpoint.ts';
import { asProblem, call } from '../client.ts';
import { casesOf, type RequestDraft } from './drafts.ts';
import type { Bench } from './route-queue.ts';
import { type Tally, tallyOf } from './tally.ts';

interface Answer {
  result: CaseResult;
  /** What the model was reading when it gave it. */
  wording: string;
  /** Its answer under the wording before that. */
  earlier?: CaseResult;
}

export interface Answers extends Tally {
  /** Rows whose result is older than the wording. */
  stale: Set<number>;
  /** Rows that are still to be answered, the next one first. */
  queue: number[];
  asked: number;
  problem?: Problem;
  ask(rows: RequestDraft[]): void;
  cancel(): void;
}

function keyOf(row: RequestDraft): string {
  return JSON.stringify(casesOf([row]));
}

/** A language model's results. One belongs to a request, and goes when that request is edited. */
export function useAnswers(bench: Bench, modelId?: string): Answers {
  const [answers, setAnswers] = useState(new Map<string, Answer>());
  const [progress, setProgress] = useState<Pick<Answers, 'queue' | 'asked' | 'problem'>>({
    queue: [],
    asked: 0,
  });
  const running = useRef<AbortController | undefined>(undefined);
  const wording = useMemo(
    () => JSON.stringify([bench.catalogue, bench.hideNames, modelId]),
    [bench.catalogue, bench.hideNames, modelId],
  );
  useEffect(() => () => running.current?.abort(), []);

  function keep(row: RequestDraft, result: CaseResult): void {
    setAnswers((before) => {
      const last = before.get(keyOf(row));
      const earlier = last?.wording === wording ? last.earlier : last?.result;
      return new Map(before).set(keyOf(row), { result, wording, earlier });
    });
  }

  function cancel(): void {
    running.current?.abort();
    setProgress({ queue: [], asked: 0 });
  }

  async function ask(rows: RequestDraft[]): Promise<void> {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    const showFrom = (index: number): void =>
      setProgress({ queue: rows.slice(index).map(({ id }) => id), asked: rows.length });
    const onEvent = ({ result, index }: { result: CaseResult; index: number }): void => {
      const row = rows[index];
      if (row) keep(row, result);
      showFrom(index + 1);
    };
    showFrom(0);
    try {
      await call('ask', { ...bench, cases: rows }, { signal, onEvent });
    } catch (error) {
      if (!signal.aborted) setProgress({ queue: [], asked: 0, problem: asProblem(error) });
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
    return { ...tallyOf(results, earlier, bench.cases), stale };
  }, [answers, bench.cases, wording]);
  return { ...tally, ...progress, ask, cancel };
}
