import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import type { WordingEdit } from './drafts.ts';
import { type Light, LitField } from './lit-field.tsx';

interface Props {
  title: ComponentChildren;
  label: string;
  placeholder: string;
  hue?: number;
  /** What the source says now. */
  source: string;
  draft?: WordingEdit;
  /** The draft as a line of code. */
  code: string;
  lights?: Light[];
  /** `isFirst` marks the start of an edit. Without text, the draft is dropped. */
  onEdit: (text: string | undefined, isFirst: boolean) => void;
  children?: ComponentChildren;
}

/** One piece of wording, and its draft. */
export function WordingCard(props: Props): JSX.Element {
  const { title, label, placeholder, hue, source, draft, code, lights = [], onEdit } = props;
  const isEditing = useRef(false);
  const card = useRef<HTMLLIElement>(null);

  function revert(): void {
    onEdit(undefined, true);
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
            <CopyButton text={code} label="Copy" />
            <Button
              look="quiet"
              icon="undo"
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
          onEdit(text, !isEditing.current);
          isEditing.current = true;
        }}
      />
      {draft && draft.was !== source && (
        <p class="note">
          <b>The source changed under this draft.</b> It now says: {source || '(nothing)'}
        </p>
      )}
      {props.children}
    </li>
  );
}
