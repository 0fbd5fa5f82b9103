// How the course runs an app that knows nothing of it.
import { join } from 'node:path';
import type { UIMessage } from 'ai';
import { InputError } from '../../src/base/errors.ts';
import { importUserFile } from '../../src/base/import-user-file.ts';
import { courseRoot, shortPath } from '../../src/base/paths.ts';
import { loadEnvFile } from '../../src/base/settings.ts';
import { type AgentModule, mendingAdvice } from '../../src/course/load-agent.ts';
import { isModelObject, type Model } from '../../src/model/define-model.ts';
import { askPermission } from '../../src/model/run-context.ts';
import type { Route } from '../kit/server.ts';
import { type ChatPage, withChatPage } from './chat-page.ts';
import { divert } from './divert.ts';

export interface App extends AgentModule {
  route: Route;
  /** What the agent was given as its model. Absent while there is no agent. */
  ownModel: unknown;
}

const MAX_APPROVAL_ROUNDS = 3;
const NO_AGENT: App['agent'] = { generate: async () => ({ text: '' }) };

/** A model named by a string is called through Vercel's gateway, which nobody here has chosen. */
function refuseToRun(): never {
  throw new Error(
    "The agent's model is not a model object. Make a provider, and call it with a model's id.",
  );
}

function converse(route: Route): App['answer'] {
  const chats = new Map<string | undefined, UIMessage[]>();
  return (text, chatId) => {
    async function takeTurn(page: ChatPage): Promise<string> {
      await page.sendMessage({ text });
      for (let round = 0; round < MAX_APPROVAL_ROUNDS && page.waiting.length > 0; round++) {
        await page.decide((call) => askPermission(`Allow ${call}?`));
      }
      chats.set(chatId, page.messages);
      return page.error ? `The page shows an error: ${page.error.message}` : page.reply;
    }
    return withChatPage(route, takeTurn, chats.get(chatId));
  };
}

export async function loadApp(folder: string): Promise<App> {
  loadEnvFile(join(courseRoot, '.env'));
  const fix = mendingAdvice(folder);
  const routeFile = join(folder, 'route.ts');
  const { agent = NO_AGENT } = await importUserFile<Partial<App>>(join(folder, 'agent.ts'), fix);
  const { POST } = await importUserFile<{ POST?: Route }>(routeFile, fix);
  if (typeof POST !== 'function') {
    throw new InputError(
      `${shortPath(routeFile)} does not export its route.`,
      `It needs "export async function POST(request: Request)". ${fix}`,
    );
  }
  const ownModel: unknown = Object(agent.settings).model;
  if (isModelObject(ownModel)) divert(ownModel as Model);
  const route = agent === NO_AGENT || isModelObject(ownModel) ? POST : refuseToRun;
  return { agent, ownModel, route, answer: converse(route) };
}
