import { beforeEach, expect, test, vi } from 'vitest';
import { checkLesson, testOnStandIn, useStandIn } from '../../src/testing/kit.ts';

const city = ({ question }) => ({ city: /Lisbon|London|Oslo|Rome/.exec(question)[0] });
const hotel = ({ transcript }) => ({ hotelId: transcript.match(/H-\d+/g).at(-1) });

// The SDK logs the failure that one case causes on purpose.
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

testOnStandIn('s6', [
  { asks: 'Book', needs: [{ about: /books/i, args: hotel }] },
  { asks: /weather|pack/, needs: [{ about: /weather/i, args: city }] },
  { asks: /stay|sleep/, needs: [{ about: /stay/i, args: city }] },
]);

test('a model that sends a booking elsewhere fails the check, which points to the description', async () => {
  await useStandIn([{ asks: /./, needs: [{ about: /stay/i, args: () => ({ city: 'Rome' }) }] }]);
  const request = { lesson: 's6', variant: 'finish', model: { provider: 'gemini' }, fresh: true };
  const { verdict, cases } = await checkLesson(request);
  expect(verdict).not.toMatch(/^passed/);
  expect(cases.find(({ status }) => status === 'failed')).toMatchObject({
    outcome: { happened: 'The model called findHotel.' },
    where: expect.stringContaining('agent.ts'),
  });
});
