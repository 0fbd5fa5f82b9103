import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Alert, Empty, Loading } from '../ui/states.tsx';
import { Permission } from './permission.tsx';
import { Timeline } from './timeline.tsx';
import type { Run } from './use-run.ts';
import { VerdictBox } from './verdict-box.tsx';
import { YourMove } from './your-move.tsx';

function Now({ state }: { state: Run }): JSX.Element | null {
  const { asked: [question] = [], run, streamed, isRunning, isPlaying, answer } = state;
  if (question && 'turn' in question) {
    const { id, turn } = question;
    return <YourMove key={id} turn={turn} onMove={(move) => answer(id, move)} />;
  }
  if (question) {
    const { id, permission } = question;
    return <Permission key={id} question={permission} onAnswer={(yes) => answer(id, yes)} />;
  }
  if (!isRunning) return null;
  if (run?.outcome) return <Loading>Counting the context's tokens</Loading>;
  if (streamed) return <blockquote>{streamed}</blockquote>;
  return (
    <Loading>{run && !isPlaying ? `Waiting for ${run.source.id}` : 'Running the code'}</Loading>
  );
}

function NothingYet(): JSX.Element {
  return (
    <Empty title="Nothing has run yet">
      <p>
        <b>Run</b> puts the question to the code as it is saved, with its real tools. Drafts play no
        part.
      </p>
      <p>
        <b>Your move</b> gives you the model's seat: you read what it would read, and choose.
      </p>
    </Empty>
  );
}

interface Props {
  state: Run;
  scale: number;
  /** Why the run no longer speaks for what the page shows. */
  outdated?: string;
}

export function ThisRun({ state, scale, outdated }: Props): JSX.Element {
  const { setup, run, problem, printed, next, notes = [], asked = [] } = state;
  const { isPlaying, isRunning, wasStopped } = state;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (run?.outcome || problem) end.current?.scrollIntoView({ block: 'nearest' });
  }, [run?.outcome?.kind, problem, next, isRunning]);
  if (!setup) return <NothingYet />;

  // A player is shown only what a model would see, until the game is over.
  const isInPlay = isPlaying && !run?.outcome && (isRunning || asked.length > 0);
  const isShown = run && !isInPlay && (isRunning || run.steps.length > 0 || run.outcome);
  return (
    <>
      {isShown && <Timeline run={run} scale={scale} />}
      {printed && (
        <figure class="printed">
          <figcaption>The code printed</figcaption>
          <pre>{printed}</pre>
        </figure>
      )}
      <Now state={state} />
      <div class="ending" ref={end}>
        {run?.outcome && <VerdictBox run={run} isOld={outdated !== undefined} />}
        {problem && <Alert problem={problem} />}
        {wasStopped && !run?.outcome && (
          <p class="faint">
            {asked.length > 0
              ? 'Paused. Make your move to go on.'
              : 'Stopped, so there is no verdict.'}
          </p>
        )}
        {[...notes, ...(outdated ? [outdated] : [])].map((note) => (
          <p key={note} class="note">
            {note}
          </p>
        ))}
        {next && !outdated && (
          <p class="next">
            <b>Next</b> {next}
          </p>
        )}
      </div>
    </>
  );
}
