import type { JSX } from 'preact';
import { Button } from '../ui/controls.tsx';

interface Props {
  tool: string;
  text: string;
  tools: string[];
  /** Without a tool, the draft is dropped. */
  onMove: (tool?: string) => void;
}

/** The draft of a tool that has been renamed or removed. */
export function OrphanCard({ tool, text, tools, onMove }: Props): JSX.Element {
  return (
    <li class="card">
      <div class="note choose" role="status">
        <p>
          <b>You have a draft for {tool}, and the source no longer has that tool.</b> It says:{' '}
          {text || '(nothing)'}
        </p>
        <select
          aria-label={`Move the draft of ${tool} to`}
          value=""
          onChange={(event) => onMove(event.currentTarget.value)}
        >
          <option value="" disabled>
            Move it to…
          </option>
          {tools.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Button isOnce look="quiet" onClick={() => onMove()}>
          Discard
        </Button>
      </div>
    </li>
  );
}
