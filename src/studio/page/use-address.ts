import { useEffect, useState } from 'preact/hooks';

/** What the page shows. It is kept after the #, so that reload and Back work. */
export interface Address {
  page: 'test' | 'run';
  subject?: string;
}

export function linkTo({ page, subject = '' }: Address): string {
  return `#${page}/${subject}`;
}

function readAddress(): Address {
  const [page, subject] = location.hash.slice(1).split('/');
  return { page: page === 'run' ? 'run' : 'test', subject };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(readAddress);
  useEffect(() => addEventListener('hashchange', () => setAddress(readAddress())), []);
  return address;
}
