import { beforeEach, vi } from 'vitest';
import { testOnStandIn } from '../../src/testing/stand-in.ts';

const city = ({ question }) => ({ city: /Lisbon|London|Oslo|Rome/.exec(question)[0] });
const hotel = ({ transcript }) => ({ hotelId: transcript.match(/H-\d+/g).at(-1) });

// The SDK logs the failure that one case causes on purpose.
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

testOnStandIn('s6', [
  { asks: 'Book', needs: [{ about: /books/i, args: hotel }] },
  { asks: /weather|pack/, needs: [{ about: /weather/i, args: city }] },
  { asks: /stay|sleep/, needs: [{ about: /stay/i, args: city }] },
]);
