// A game of Your move is a process that waits for its player, so it cannot outlive its page.
import { useLayoutEffect } from 'preact/hooks';

let isGameOn = false;

/** True at once when there is no game to lose. */
export function mayEndGame(): boolean {
  return !isGameOn || confirm('This ends your game of Your move, and its moves are lost. Go on?');
}

/** While a game is on, `mayEndGame` asks first, and so does the browser before a reload. */
export function useGameGuard(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    const askFirst = (event: Event): void => event.preventDefault();
    isGameOn = true;
    addEventListener('beforeunload', askFirst);
    return () => {
      isGameOn = false;
      removeEventListener('beforeunload', askFirst);
    };
  }, [isOn]);
}
