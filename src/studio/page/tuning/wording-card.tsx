import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import type { WordingEdit } from './drafts/drafts.ts';
import { type Light, LitField } from './lit-field.tsx';

export interface CardActions {
  draft?: WordingEdit;
  /** `isFirst` marks the start of an edit. */
  onType: (text: string, isFirst: boolean) => void;
  onRevert: () => void;
  /** The draft stands, though the source has changed. */
  onKeep: () => void;
  onCopy: () => Promise<string | undefined>;
}

interface Props extends CardActions {
  title: ComponentChildren;
  label: string;
  placeholder: string;
  hue?: number;
  /** What the source says now. */
  source: string;
  lights?: Light[];
  children?: ComponentChildren;
}

/** One piece of wording, and its draft. */
export function WordingCard(props: Props): JSX.Element {
  const { title, label, placeholder, hue, source, draft, lights = [] } = props;
  const isEditing = useRef(false);
  const card = useRef<HTMLLIElement>(null);

  function revert(): void {
    props.onRevert();
    card.current?.querySelector('textarea')?.focus();
  }

  return (
    <li class="card" style={{ '--hue': hue }} ref={card}>
      <header>
        <h3>{title}</h3>
        {draft && (
          <>
            <span class="tag">draft</span>
            <span class="gap" />
            <CopyButton text={props.onCopy} label="Copy" />
            <Button
              look="quiet"
              icon="revert"
              title="Go back to what the source says"
              onClick={revert}
            >
              Revert
            </Button>
          </>
        )}
      </header>
      <LitField
        label={label}
        placeholder={placeholder}
        text={draft?.text ?? source}
        lights={lights}
        onFocus={() => {
          isEditing.current = false;
        }}
        onInput={(text) => {
          props.onType(text, !isEditing.current);
          isEditing.current = true;
        }}
      />
      {draft && draft.was !== source && (
        <div class="note choose">
          <p>
            <b>The source changed under this draft.</b> It now says: {source || '(nothing)'}
          </p>
          <Button look="quiet" onClick={props.onKeep}>
            Keep mine
          </Button>
        </div>
      )}
      {props.children}
    </li>
  );
}
