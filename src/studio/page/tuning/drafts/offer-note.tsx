import type { JSX } from 'preact';
import { count } from '../../format.ts';
import { Button } from '../../ui/controls.tsx';
import type { Offer } from './offers.ts';

interface Props {
  offer: Offer;
  onAnswer: (isTaken: boolean) => void;
}

export function OfferNote({ offer: { edits, rows, casesFile }, onAnswer }: Props): JSX.Element {
  const texts = Object.keys(edits).length;
  const parts = [
    texts > 0 && count(texts, 'description'),
    rows.length > 0 && count(rows.length, 'request'),
  ];
  return (
    <div class="note choose" role="status">
      <p>
        You drafted {parts.filter(Boolean).join(' and ')} for these tools earlier
        {casesFile && `, with ${casesFile} open`}.
      </p>
      <Button isOnce onClick={() => onAnswer(true)}>
        Bring them in
      </Button>
      <Button isOnce look="quiet" onClick={() => onAnswer(false)}>
        Leave them
      </Button>
    </div>
  );
}
