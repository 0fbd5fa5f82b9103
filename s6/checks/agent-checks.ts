// TODO 1, as far as it can be seen without the route.

import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  appFiles,
  type CodeCheck,
  described,
  ensure,
  isModelObject,
  messageOf,
  textIn,
  toolCallsOf,
  tryParseJson,
} from '../../src/course/kit.ts';
import { secretOf } from '../kit/approvals.ts';
import { forecastFor, hotelIn } from '../kit/travel.ts';
import lesson from '../lesson.ts';
import type { App } from './app.ts';

const standsAlone: CodeCheck<App> = {
  name: 'There is an agent, and it imports nothing from the course',
  todo: 1,
  async run({ module, folder }) {
    ensure(module.ownModel, {
      expected: 'agent.ts to export an agent that has a model',
      happened: 'It exports none.',
      advice: 'Write: export const agent = new ToolLoopAgent({ … })',
    });
    const kit = fileURLToPath(new URL('../kit', import.meta.url));
    const { outside } = await (await appFiles()).appImports(
      ['agent.ts', 'route.ts'],
      [folder, kit],
    );
    ensure(outside.length === 0, {
      expected: 'imports of packages, of your own files and of ../kit only',
      happened: `Your code imports ${outside.join(', ')}.`,
      advice: 'The app will leave the course, and that file will stay behind.',
    });
  },
};

/** Lets the provider build a real request, and catches it before it leaves the process. */
async function requestOfProvider({
  agent,
}: App): Promise<{ url?: string; body?: unknown; error: string }> {
  const realFetch = globalThis.fetch;
  let sent = {};
  globalThis.fetch = async (url, init) => {
    sent = { url: String(url), body: tryParseJson(String(init?.body)) };
    return Response.json({ error: 'The check sends nothing.' }, { status: 400 });
  };
  try {
    await agent.generate({ prompt: 'Hello' });
    return { ...sent, error: 'It answered without sending a request.' };
  } catch (error) {
    return { ...sent, error: messageOf(error) };
  } finally {
    globalThis.fetch = realFetch;
  }
}

const hasProvider: CodeCheck<App> = {
  name: 'The model comes from a provider',
  todo: 1,
  async run({ module }) {
    const model = module.ownModel;
    ensure(isModelObject(model), {
      expected: "a model that comes from calling a provider with a model's id",
      happened:
        typeof model === 'string' ? `The model is the string "${model}".` : 'It is something else.',
      advice: "The SDK sends a string to Vercel's paid gateway. Use a provider, such as local().",
    });
    // The built-in model runs in this process, and so sends no request.
    if (model.provider === 'local') return;
    const { url, error } = await requestOfProvider(module);
    ensure(url && model.modelId, {
      expected: 'the provider to send a request that names a model',
      happened: url ? "The model's id is empty." : error,
      advice: 'Use a real provider and an id. A key, if it needs one, goes in the file .env.',
    });
    const address = URL.canParse(url) ? new URL(url) : undefined;
    const isOllamaPath = !model.provider.startsWith('ollama') || url.endsWith('/api/chat');
    ensure(
      address?.protocol.startsWith('http') && address.hostname !== 'undefined' && isOllamaPath,
      {
        expected:
          "a whole address, which for Ollama's chat is like http://127.0.0.1:11434/api/chat",
        happened: `The request would go to ${url.replace(/\/\/.*@|\?.*/g, '')}`,
        advice: "The baseURL starts with http:// or https://, and Ollama's ends in /api.",
      },
    );
  },
};

const looksUp: CodeCheck<App> = {
  name: 'The two lookups return their data, without asking',
  todo: 1,
  async run({ play, module }) {
    const wanted = ['Oslo', 'Lisbon', 'Rome'].flatMap((city) => [
      { tool: 'getWeather', city, fact: forecastFor(city).sky },
      { tool: 'findHotel', city, fact: hotelIn(city).hotelId },
    ]);
    for (const { tool, city, fact } of wanted) {
      const script = [{ tool, input: { city } }, 'Done.'];
      const [call] = toolCallsOf(await play(`${city}?`, script, { code: module.agent }));
      const result = call?.status === 'done' ? JSON.stringify(call.output) : undefined;
      ensure(result?.includes(fact), {
        expected: `${tool} { city: "${city}" } to run at once, with "${fact}" in its result`,
        happened: call?.asked
          ? 'It waited for approval.'
          : `It gave: ${result ?? call?.error ?? 'no result'}`,
        advice:
          'Its execute should return what its function in ../kit/travel.ts returns. Only bookRoom needs approval.',
      });
    }
  },
};

const hasSecret: CodeCheck<App> = {
  name: 'Approvals are signed with a secret that outlives a restart',
  todo: 1,
  async run({ module, folder }) {
    const file = join(folder, 'agent.ts');
    const secret = String(secretOf(module.agent) ?? '');
    const advice =
      'Use experimental_toolApprovalSecret: approvalSecret(), from ../kit/approvals.ts.';
    ensure(secret.length >= 32 && !textIn(folder, 'agent.ts').includes(secret), {
      expected: 'a secret of 32 or more characters, kept out of the code',
      happened: secret
        ? 'It is short, or anyone who reads agent.ts has it.'
        : 'There is none, so anyone could make up an approval.',
      advice,
    });
    const restarted = await import(`${pathToFileURL(file)}?restarted`);
    ensure(String(secretOf(restarted.agent)) === secret, {
      expected: 'the same secret each time that agent.ts loads',
      happened: 'It changed, so a restart would spoil every approval that is waiting.',
      advice,
    });
  },
};

export const AGENT_CHECKS: CodeCheck<App>[] = [
  standsAlone,
  hasProvider,
  ...['getWeather', 'findHotel', 'bookRoom'].map((name) => described(name, 1, lesson)),
  looksUp,
  hasSecret,
];
