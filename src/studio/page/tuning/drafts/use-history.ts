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

export interface Edit<Value> {
  before: Value;
  after: Value;
}

/** Undo and redo of this tab's own edits, to a value that other tabs may change as well. */
export function useHistory<Value>(
  read: () => Value,
  write: (value: Value) => void,
  takeBack: (now: Value, edit: Edit<Value>) => Value,
): History<Value> {
  const { past, future } = useRef<Record<'past' | 'future', Edit<Value>[]>>({
    past: [],
    future: [],
  }).current;
  const lastKey = useRef<{ typingIn?: string; at: number }>({ at: 0 });

  function make(value: Value): Edit<Value> {
    const before = read();
    write(value);
    return { before, after: read() };
  }

  function step(from: Edit<Value>[], to: Edit<Value>[]): (() => void) | undefined {
    if (from.length === 0) return undefined;
    return () => {
      lastKey.current = { at: 0 };
      const edit = from.pop();
      if (edit) to.push(make(takeBack(read(), edit)));
    };
  }

  function set(value: Value, typingIn?: string): void {
    const { current: key } = lastKey;
    const isTyping = typingIn && typingIn === key.typingIn && Date.now() - key.at < PAUSE_MS;
    lastKey.current = { typingIn, at: Date.now() };
    future.length = 0;
    const [last, edit] = [past.at(-1), make(value)];
    if (isTyping && last?.after === edit.before) last.after = edit.after;
    else past.push(edit);
  }

  return { set, undo: step(past, future), redo: step(future, past) };
}
