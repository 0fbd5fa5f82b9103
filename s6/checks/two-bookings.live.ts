import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseRoot, currentRun, scripted } from '../../src/course/kit.ts';
import { loadApp } from './app.ts';
import { withChatPage } from './chat-page.ts';

// A script makes the two calls, so that there surely are two. The app's own model writes the reply.
async function replyWithOnly(approved) {
  const { route } = await loadApp(join(courseRoot, 's6', 'finish'));
  const calls = ['H-11', 'H-22'].map((hotelId) => ({ tool: 'bookRoom', input: { hotelId } }));
  let posts = 0;
  const scriptedAtFirst = (request) =>
    posts++ === 0 ? currentRun.run(scripted([calls]), () => route(request)) : route(request);
  return withChatPage(scriptedAtFirst, async (page) => {
    await page.sendMessage({ text: 'Book H-11 and H-22.' });
    await page.decide((call) => call.includes(approved));
    return page.reply;
  });
}

test('with the first booking approved and the second refused, the reply confirms the first', async () => {
  const reply = await replyWithOnly('H-11');
  expect(reply).toMatch(/ve booked[^.]*(Casa Azul|H-11)/);
  expect(reply).not.toMatch(/ve booked[^.]*(Wren|H-22)/);
});

// In this order the built-in granite sometimes denies both bookings, so less is asked of it.
test('with the first refused, the reply does not confirm it', async () => {
  expect(await replyWithOnly('H-22')).not.toMatch(/ve booked[^.]*(Casa Azul|H-11)/);
});
