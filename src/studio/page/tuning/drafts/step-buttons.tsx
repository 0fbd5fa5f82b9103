import type { JSX } from 'preact';
import { Button } from '../../ui/controls.tsx';
import type { Steps } from './use-history.ts';

/** They appear together, so that neither slides under the pointer when the other runs out. */
export function StepButtons({ undo, redo }: Steps): JSX.Element | null {
  if (!undo && !redo) return null;
  return (
    <span class="steps-taken">
      <Button look="quiet" icon="undo" title="Undo" disabled={!undo} onClick={() => undo?.()}>
        Undo
      </Button>
      <Button look="quiet" icon="redo" title="Redo" disabled={!redo} onClick={() => redo?.()}>
        Redo
      </Button>
    </span>
  );
}
