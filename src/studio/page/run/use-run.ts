import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../server/endpoint.ts';
import type { RunChoice } from '../../server/recorded-run.ts';
import type { ShownRun } from '../../server/run-view.ts';
import type { Asked, PlayerReply, RunEvent } from '../../server/runs.ts';
import { asProblem, call } from '../client.ts';

interface RunState {
  isRunning?: boolean;
  isPlaying?: boolean;
  wasStopped?: boolean;
  run?: ShownRun;
  /** A streamed reply, so far. */
  streamed?: string;
  /** Questions for the learner, oldest first. */
  asked?: Asked[];
  notes?: string[];
  problem?: Problem;
}

export interface Run extends RunState {
  start(isPlaying: boolean): void;
  stop(): void;
  answer(id: string, answer: PlayerReply): void;
}

function afterEvent(state: RunState, event: RunEvent): RunState {
  if ('run' in event) return { ...state, run: event.run };
  if ('text' in event) return { ...state, streamed: (state.streamed ?? '') + event.text };
  return { ...state, asked: [...(state.asked ?? []), event.asked] };
}

/** One run of a lesson. A new choice stops it and clears it. */
export function useRun(choice: RunChoice): Run {
  const [state, setState] = useState<RunState>({});
  const running = useRef<AbortController | undefined>(undefined);
  const update = (change: RunState): void => setState((before) => ({ ...before, ...change }));

  useEffect(() => {
    setState({});
    return () => running.current?.abort();
  }, [choice]);

  async function start(isPlaying: boolean): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const onEvent = (event: RunEvent): void => setState((before) => afterEvent(before, event));
    setState({ isRunning: true, isPlaying });
    const ending = await call('run', { ...choice, isPlaying }, { signal, onEvent }).catch(
      (error: unknown) => ({ problem: asProblem(error) }),
    );
    if (!signal.aborted) update({ problem: undefined, ...ending, isRunning: false, asked: [] });
  }

  function stop(): void {
    running.current?.abort();
    update({ isRunning: false, wasStopped: true, asked: [], problem: undefined });
  }

  async function answer(id: string, given: PlayerReply): Promise<void> {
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

  return { ...state, start, stop, answer };
}
