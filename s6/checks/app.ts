// How the course runs an app that knows nothing of it.

import type { UIMessage } from 'ai';
import {
  type AgentModule,
  askPermission,
  InputError,
  importFrom,
  isModelObject,
  type Model,
} from '../../src/course/kit.ts';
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

export async function appOf({ agent = NO_AGENT }: Partial<App>, folder: string): Promise<App> {
  const { POST } = await importFrom<{ POST?: Route }>(folder, 'route.ts');
  if (typeof POST !== 'function') {
    throw new InputError(
      'route.ts does not export its route.',
      'It needs "export async function POST(request: Request)".',
    );
  }
  const ownModel: unknown = Object(agent.settings).model;
  if (isModelObject(ownModel)) divert(ownModel as Model);
  const route = agent === NO_AGENT || isModelObject(ownModel) ? POST : refuseToRun;
  return { agent, ownModel, route, answer: converse(route) };
}

export async function loadApp(folder: string): Promise<App> {
  return appOf(await importFrom(folder, 'agent.ts'), folder);
}
