import { useLayoutEffect, useState } from 'preact/hooks';
import { mayEndGame } from './run/game-guard.ts';

/** What the page shows. It is kept after the #, so that reload and Back work. */
export interface Address {
  page: 'test' | 'run';
  subject: string;
  /** What was typed, when it names no page or subject. */
  unknown?: string;
}

export function linkTo({ page, subject }: Address): string {
  return `#${page}/${subject}`;
}

/** `first` is shown when the address names none of `subjects`. */
export function useAddress(subjects: string[], first: string): Address {
  const [{ hash }, setPlace] = useState({ hash: location.hash });

  function addressOf(typed: string): Address {
    const [page, wanted = ''] = typed.slice(1).toLowerCase().split('/');
    const subject = subjects.includes(wanted) ? wanted : first;
    const isKnown = [subject, ''].includes(wanted) && ['test', 'run', ''].includes(page ?? '');
    return { page: page === 'run' ? 'run' : 'test', subject, unknown: isKnown ? undefined : typed };
  }

  useLayoutEffect(() => {
    function follow(): void {
      const staysHere = addressOf(location.hash).subject === addressOf(hash).subject;
      if (!staysHere && !mayEndGame()) history.replaceState(null, '', hash || '#');
      setPlace({ hash: location.hash });
    }
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [hash, first]);
  return addressOf(hash);
}
