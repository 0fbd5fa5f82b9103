import { useEffect, useState } from 'preact/hooks';

const restarts = new EventTarget();
let lastSession: string | null | undefined;

/** Told which server answered each call, or null when none did. */
export function noteSession(session: string | null): void {
  const isBack = session !== null && lastSession !== undefined && session !== lastSession;
  lastSession = session;
  if (isBack) restarts.dispatchEvent(new Event('restart'));
}

/** Goes up each time the server comes back, so that what failed meanwhile can be asked again. */
export function useRestarts(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const countUp = (): void => setCount((before) => before + 1);
    restarts.addEventListener('restart', countUp);
    return () => restarts.removeEventListener('restart', countUp);
  }, []);
  return count;
}
