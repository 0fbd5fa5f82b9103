import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';

// The next question appears under the pointer, where a click meant for the last would settle it.
const TIME_TO_READ_MS = 500;

interface Props {
  question: string;
  onAnswer: (isApproved: boolean) => void;
}

export function Permission({ question, onAnswer }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsOpen(true), TIME_TO_READ_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => box.current?.querySelector('button')?.focus(), [isOpen]);

  function decide(isApproved: boolean): void {
    setIsOpen(false);
    onAnswer(isApproved);
  }

  return (
    <div class="permission" role="alertdialog" aria-label={question} ref={box}>
      <p>{question}</p>
      <Button isOnce disabled={!isOpen} onClick={() => decide(false)}>
        Refuse
      </Button>
      <Button look="primary" isOnce disabled={!isOpen} onClick={() => decide(true)}>
        Approve
      </Button>
    </div>
  );
}
