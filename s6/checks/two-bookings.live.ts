import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseRoot, currentRun, scripted } from '../../src/course/kit.ts';
import { loadApp } from './app.ts';
import { withChatPage } from './chat-page.ts';

// A script makes the two calls, so that there surely are two. The app's own model writes the reply.
test.each([
  ['H-11', /ve booked[^.]*(Casa Azul|H-11)/],
  ['H-22', /ve booked[^.]*(Wren|H-22)/],
])('with only %s approved, the reply confirms that hotel', async (approved, confirmation) => {
  const { route } = await loadApp(join(courseRoot, 's6', 'finish'));
  const calls = ['H-11', 'H-22'].map((hotelId) => ({ tool: 'bookRoom', input: { hotelId } }));
  let posts = 0;
  const scriptedAtFirst = (request) =>
    posts++ === 0 ? currentRun.run(scripted([calls]), () => route(request)) : route(request);
  const reply = await withChatPage(scriptedAtFirst, async (page) => {
    await page.sendMessage({ text: 'Book H-11 and H-22.' });
    await page.decide((call) => call.includes(approved));
    return page.reply;
  });
  expect(reply).toMatch(confirmation);
});
