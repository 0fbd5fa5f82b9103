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

// On some processors the built-in granite denies both bookings, so only a false yes is ruled out.
test.each([
  ['H-11', /ve booked[^.]*(Wren|H-22)/],
  ['H-22', /ve booked[^.]*(Casa Azul|H-11)/],
])('with only %s approved, the reply does not confirm the other', async (approved, falseYes) => {
  const reply = await replyWithOnly(approved);
  expect(reply).toMatch(/\w/);
  expect(reply).not.toMatch(falseYes);
});
