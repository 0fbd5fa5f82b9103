import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Case } from '../../../cases/case.ts';
import type { Source } from '../../../model/connection.ts';
import type { Problem } from '../../server/endpoint.ts';
import type { RowResult, TriedResult } from '../../server/try-requests.ts';
import { asProblem, call } from '../client.ts';
import { useRestarts } from '../restarts.ts';
import type { Bench } from './route-queue.ts';
import { type Tally, tallyOf } from './tally.ts';
import type { TriedCase } from './use-checked.ts';

/** All that an answer depends on besides its row. */
interface Wording extends Omit<Bench, 'cases'> {
  key: string;
}

/** A row has one for each wording that it was run under, the latest last. */
interface Answer {
  result: TriedResult;
  wording: Wording;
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

const TYPING_PAUSE_MS = 200;
const IDLE: Asking = { queue: [], asked: 0 };

function keyOf({ id: _id, ...each }: TriedCase): string {
  return JSON.stringify(each);
}

function asksTheSame(a: Case, b: Case): boolean {
  return a.request === b.request && JSON.stringify(a.history) === JSON.stringify(b.history);
}

/**
 * A language model's results. The server keeps the replies behind them, so after a reload, a new
 * label or a return to an earlier wording, it judges those again and the model is not asked.
 */
export function useAnswers(bench: Bench, codeStamp: string, source?: Source): Answers {
  const [answers, setAnswers] = useState(new Map<string, Answer[]>());
  const [asking, setAsking] = useState(IDLE);
  const running = useRef<AbortController | undefined>(undefined);
  const modelId = source?.kind === 'live' ? source.id : undefined;
  const restarts = useRestarts();
  const { subject, catalogue, hideNames, cases } = bench;
  const wording = useMemo(() => {
    const key = JSON.stringify([catalogue, hideNames, codeStamp, modelId]);
    return { subject, catalogue, hideNames, key };
  }, [catalogue, hideNames, codeStamp, modelId]);
  const isCurrent = (answer: Answer): boolean => answer.wording.key === wording.key;
  useEffect(() => () => running.current?.abort(), []);
  useEffect(() => setAsking((before) => (before.problem ? IDLE : before)), [modelId, restarts]);

  function send(
    endpoint: 'ask' | 'recall',
    under: Wording,
    rows: TriedCase[],
    signal: AbortSignal,
    onAnswered?: (row: TriedCase) => void,
  ): Promise<void> {
    const { key: _key, ...sent } = under;
    function onEvent({ result, index }: RowResult): void {
      const row = rows[index] as TriedCase;
      setAnswers((before) => {
        const others = before.get(keyOf(row))?.filter((each) => each.wording.key !== under.key);
        return new Map(before).set(keyOf(row), [...(others ?? []), { result, wording: under }]);
      });
      onAnswered?.(row);
    }
    return call(endpoint, { ...sent, cases: rows }, { signal, onEvent });
  }

  const lookedUp = useMemo(() => new Set<TriedCase>(), [wording, restarts]);

  async function recall(signal: AbortSignal): Promise<void> {
    const rows = cases.filter(
      (row) => !lookedUp.has(row) && !answers.get(keyOf(row))?.some(isCurrent),
    );
    if (rows.length === 0) return;
    const latest = [...answers.values()].flatMap((each) => each.at(-1) ?? []);
    // A row that gets a new label may have been run under an older wording only.
    for (const row of rows.filter((each) => !answers.has(keyOf(each)))) {
      const former = latest.findLast(({ result }) => asksTheSame(result.case, row));
      if (former && !isCurrent(former)) await send('recall', former.wording, [row], signal);
    }
    await send('recall', wording, rows, signal);
  }

  useEffect(() => {
    if (!modelId) return undefined;
    const leaving = new AbortController();
    const lookUp = (): Promise<void> =>
      recall(leaving.signal).then(
        () => {
          for (const row of cases) lookedUp.add(row);
        },
        () => {}, // The rows stay unrun, and running them will say why.
      );
    // A new wording concerns every row, so that waits for a pause in the typing.
    const timer = setTimeout(lookUp, lookedUp.size > 0 ? 0 : TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [lookedUp, cases]);

  function cancel(): void {
    running.current?.abort();
    setAsking(IDLE);
  }

  async function ask(rows: TriedCase[]): Promise<void> {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    const onAnswered = (row: TriedCase): void =>
      setAsking((before) => ({ ...before, queue: before.queue.filter((id) => id !== row.id) }));
    setAsking({ queue: rows.map(({ id }) => id), asked: rows.length });
    try {
      await send('ask', wording, rows, signal, onAnswered);
    } catch (error) {
      if (!signal.aborted) setAsking({ ...IDLE, problem: asProblem(error) });
    }
  }

  const tally = useMemo(() => {
    const results = new Map<number, TriedResult>();
    const stale = new Set<number>();
    const earlier: TriedResult[] = [];
    for (const row of cases) {
      const all = answers.get(keyOf(row)) ?? [];
      const [current, older] = [all.find(isCurrent), all.findLast((each) => !isCurrent(each))];
      const shown = current ?? older;
      if (shown) results.set(row.id, shown.result);
      if (older && current) earlier.push(older.result);
      else if (older) stale.add(row.id);
    }
    return { ...tallyOf(results, earlier), stale };
  }, [answers, cases, wording]);
  return { ...tally, ...asking, ask, cancel };
}
