import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { ReadText } from '../ui/read-text.tsx';
import { Alert } from '../ui/states.tsx';
import { useCall } from '../use-call.ts';
import type { Bench } from './route-queue.ts';
import type { Places } from './tool-name.tsx';
import type { TriedCase } from './use-checked.ts';

interface Props {
  bench: Bench;
  row: TriedCase;
  places: Places;
}

/** What the model read in each of its calls for one row. It is fetched when it is opened. */
export function TextsRead({ bench, row, places }: Props): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const wanted = useMemo(() => ({ ...bench, cases: [row] }), [bench, row]);
  const { result: texts = [], problem } = useCall('texts', isOpen ? wanted : undefined);
  return (
    <details class="texts-read" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="chevron" />
        The text that the model read
      </summary>
      {problem && <Alert problem={problem} />}
      {texts.map((text, at) => (
        <figure key={at}>
          {texts.length > 1 && <figcaption>Model call {at + 1}</figcaption>}
          <ReadText {...text} places={places} />
        </figure>
      ))}
    </details>
  );
}
