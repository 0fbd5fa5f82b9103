import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../server/endpoint.ts';
import type { RunChoice } from '../../server/recorded-run.ts';
import type { FinishedRun } from '../../server/run-job.ts';
import type { Asked, PlayerReply, RunEvent } from '../../server/runs.ts';
import { asProblem, call } from '../client.ts';
import { useRestarts } from '../restarts.ts';

/** What a run was started with. `stamp` stands for the code as it was saved then. */
export interface RunSetup {
  choice: RunChoice;
  stamp?: string;
}

interface RunState extends Partial<FinishedRun> {
  setup?: RunSetup;
  isRunning?: boolean;
  isPlaying?: boolean;
  wasStopped?: boolean;
  /** A streamed reply, so far. */
  streamed?: string;
  /** What the code printed. */
  printed?: string;
  /** Questions for the learner, oldest first. */
  asked?: Asked[];
  problem?: Problem;
}

export interface Run extends RunState {
  start(setup: RunSetup, isPlaying: boolean): void;
  stop(): void;
  /** Takes up a game that `stop` paused. */
  resume(): void;
  answer(id: string, answer: PlayerReply): void;
}

const MOST_PRINTED = 20_000;

function afterEvent(state: RunState, event: RunEvent): RunState {
  if ('run' in event) return { ...state, run: event.run };
  if ('text' in event) return { ...state, streamed: (state.streamed ?? '') + event.text };
  if ('asked' in event) return { ...state, asked: [...(state.asked ?? []), event.asked] };
  return { ...state, printed: ((state.printed ?? '') + event.printed).slice(-MOST_PRINTED) };
}

/** One run of a lesson. It stays until the next one is started. */
export function useRun(): Run {
  const [state, setState] = useState<RunState>({});
  const running = useRef<AbortController | undefined>(undefined);
  const update = (change: RunState): void => setState((before) => ({ ...before, ...change }));
  useEffect(() => () => running.current?.abort(), []);

  const restarts = useRestarts();
  useEffect(() => {
    if (state.problem) update({ problem: undefined, wasStopped: true });
  }, [restarts]);

  async function start(setup: RunSetup, isPlaying: boolean): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const onEvent = (event: RunEvent): void => setState((before) => afterEvent(before, event));
    setState({ setup, isRunning: true, isPlaying });
    const ending = await call('run', { ...setup.choice, isPlaying }, { signal, onEvent }).catch(
      (error: unknown) => ({ problem: asProblem(error) }),
    );
    if (!signal.aborted) update({ problem: undefined, ...ending, isRunning: false, asked: [] });
  }

  function stop(): void {
    // A game that waits for its player costs nothing, so it is left open to be taken up again.
    const waitsForPlayer = state.isPlaying && state.asked?.length;
    if (!waitsForPlayer) running.current?.abort();
    const asked = waitsForPlayer ? state.asked : [];
    update({ isRunning: false, wasStopped: true, asked, problem: undefined });
  }

  const resume = (): void => update({ isRunning: true, wasStopped: false });

  async function answer(id: string, given: PlayerReply): Promise<void> {
    resume();
    try {
      await call('answer', { id, answer: given });
      setState((before) => ({
        ...before,
        problem: before.isRunning ? undefined : before.problem,
        asked: before.asked?.filter((question) => question.id !== id),
      }));
    } catch (error) {
      update({ problem: asProblem(error) });
    }
  }

  return { ...state, start, stop, resume, answer };
}
