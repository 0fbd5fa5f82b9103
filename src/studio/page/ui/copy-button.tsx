import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './controls.tsx';

const SHOWN_MS = 1500;

interface Props {
  /** Makes the text when it is wanted, or nothing if it could not be made. */
  text: () => Promise<string | undefined>;
  label: string;
}

export function CopyButton({ text: makeText, label }: Props): JSX.Element {
  const [isCopied, setIsCopied] = useState(false);

  async function copy(): Promise<void> {
    const text = await makeText();
    if (text === undefined) return;
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
      setTimeout(() => setIsCopied(false), SHOWN_MS);
    } catch {
      prompt('The browser keeps the clipboard closed. Copy it from here:', text);
    }
  }

  return (
    <Button look="quiet" icon={isCopied ? 'check' : 'copy'} title={label} onClick={copy}>
      <span aria-live="polite">{isCopied ? 'Copied' : label}</span>
    </Button>
  );
}
