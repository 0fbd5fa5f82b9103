import type { ComponentChild, JSX } from 'preact';
import type { Span } from '../../../router/types.ts';

export interface Light extends Span {
  /** A word that matched, one that matched less to the point, or an argument's value. */
  kind: 'word' | 'dim' | 'value';
  hue?: number;
}

export function lit(text: string, lights: Light[]): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  let done = 0;
  for (const { start, end, kind, hue } of [...lights].sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    pieces.push(
      text.slice(done, start),
      <mark class={kind} style={{ '--hue': hue }}>
        {text.slice(start, end)}
      </mark>,
    );
    done = end;
  }
  return [...pieces, text.slice(done)];
}

interface Props {
  label: string;
  placeholder: string;
  text: string;
  lights: Light[];
  onInput: (text: string) => void;
  onFocus?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** A textarea cannot hold marks, so a see-through one lies over a marked copy of its text. */
export function LitField({ label, text, lights, onInput, ...rest }: Props): JSX.Element {
  return (
    <div class="lit-field">
      <div aria-hidden="true">{lit(text || rest.placeholder, text ? lights : [])}&#8203;</div>
      <textarea
        aria-label={label}
        rows={1}
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...rest}
      />
    </div>
  );
}
