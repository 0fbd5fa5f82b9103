import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { Alert, Empty, Loading } from '../ui/states.tsx';
import { Timeline } from './timeline.tsx';
import type { Run } from './use-run.ts';
import { YourMove } from './your-move.tsx';

interface PermissionProps {
  question: string;
  onAnswer: (isApproved: boolean) => void;
}

function Permission({ question, onAnswer }: PermissionProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector('button')?.focus(), []);
  return (
    <div class="permission" role="alertdialog" aria-label={question} ref={box}>
      <p>{question}</p>
      <Button onClick={() => onAnswer(false)}>Refuse</Button>
      <Button look="primary" onClick={() => onAnswer(true)}>
        Approve
      </Button>
    </div>
  );
}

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
  if (state.wasStopped) return <p class="faint">Stopped. Run it again when you are ready.</p>;
  if (!isRunning) return null;
  if (run?.outcome) return <Loading>Counting the context's tokens</Loading>;
  if (streamed) return <blockquote>{streamed}</blockquote>;
  return (
    <Loading>{run && !isPlaying ? `Waiting for ${run.source.id}` : 'Running the code'}</Loading>
  );
}

export function ThisRun({ state, scale }: { state: Run; scale: number }): JSX.Element {
  const { run, problem, notes = [], isPlaying, isRunning } = state;
  if (isRunning === undefined) {
    return (
      <Empty title="Nothing has run yet">
        <p>
          <b>Run</b> puts the question to the code as it is saved, with its real tools. Drafts play
          no part.
        </p>
        <p>
          <b>Your move</b> gives you the model's seat: you read what it would read, and choose.
        </p>
      </Empty>
    );
  }
  // A player is shown only what a model would see, until the run is over.
  const isShown =
    run && (!isPlaying || run.outcome) && (isRunning || run.steps.length > 0 || run.outcome);
  return (
    <>
      {isShown && <Timeline run={run} scale={scale} />}
      <Now state={state} />
      {problem && <Alert problem={problem} />}
      {notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}
