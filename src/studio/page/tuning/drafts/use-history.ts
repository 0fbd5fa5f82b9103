import { useRef } from 'preact/hooks';

const PAUSE_MS = 1000;

/** Each is absent when there is nothing to go back or forward to. */
export interface Steps {
  undo?: () => void;
  redo?: () => void;
}

export interface History<Value> extends Steps {
  /** Keystrokes in one field, named by `typingIn`, are a single step until the typist pauses. */
  set(value: Value, typingIn?: string): void;
}

/** Undo and redo for a value that is stored elsewhere. */
export function useHistory<Value>(
  read: () => Value,
  write: (value: Value) => void,
): History<Value> {
  const { past, future } = useRef({ past: [] as Value[], future: [] as Value[] }).current;
  const lastKey = useRef<{ typingIn?: string; at: number }>({ at: 0 });

  function step(from: Value[], to: Value[]): (() => void) | undefined {
    if (from.length === 0) return undefined;
    return () => {
      lastKey.current = { at: 0 };
      to.push(read());
      write(from.pop() as Value);
    };
  }

  function set(value: Value, typingIn?: string): void {
    const { current: last } = lastKey;
    const goesOn = typingIn && typingIn === last.typingIn && Date.now() - last.at < PAUSE_MS;
    if (!goesOn) past.push(read());
    lastKey.current = { typingIn, at: Date.now() };
    future.length = 0;
    write(value);
  }

  return { set, undo: step(past, future), redo: step(future, past) };
}
