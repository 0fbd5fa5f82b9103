import { useEffect, useRef, useState } from 'preact/hooks';
import type { Loaded } from '../../../server/project.ts';
import type { Drafts } from './drafts.ts';
import { keyOf, readStored, type StoredDrafts, store } from './stored.ts';

interface Stored {
  /** As they are now, even in a handler that was made before the last change. */
  read(): Drafts;
  write(change: Partial<Drafts>): void;
  /** Every record, as it was when another tab last wrote one. */
  records: Map<string, StoredDrafts>;
  /** False when the browser refuses to store the drafts. */
  isKept: boolean;
}

/** One project's drafts, kept in the browser and in step with its other tabs. */
export function useStored(loaded: Loaded): Stored {
  const key = keyOf(loaded.id);
  const [records, setRecords] = useState(readStored);
  const drafts = useRef<Drafts>(records.get(key) ?? { edits: {} });
  const [{ isKept }, setWritten] = useState({ isKept: true });

  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      const now = readStored();
      if (event.key === key) drafts.current = now.get(key) ?? drafts.current;
      setRecords(now);
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);

  return {
    read: () => drafts.current,
    write(change) {
      drafts.current = { ...drafts.current, ...change };
      setWritten({ isKept: store(loaded, drafts.current) });
    },
    records,
    isKept,
  };
}
