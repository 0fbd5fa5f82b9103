import {
  createSummaryMessage,
  generateText,
  isStepCount,
  type ModelMessage,
  splitMessages,
  ToolLoopAgent,
} from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { browserFor, type Post, readMessages } from '../kit/browser.ts';
import { loadChat, saveChat } from '../kit/store.ts';
import { tools } from '../kit/tools.ts';
import { wordsOfUser } from '../kit/words.ts';

// 1: a new tab   2: a stranger   3: a long conversation
const QUERY_TO_RUN = 1;

// The most that a turn may begin with. It is tiny, so that you can see it at work.
export const MAX_MESSAGES = 6;

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one sentence.',
  tools,
  stopWhen: isStepCount(5),
});

/** The browser wrote `post`. The server's own sign-in says who the `traveller` is. */
export async function chat(post: Post, traveller: string): Promise<string> {
  // TODO 1, done: the history is the server's own, and the browser adds one message to it.
  const newest = (await readMessages(post)).at(-1);
  if (newest?.role !== 'user') return 'The last message must be your own.';
  const stored = loadChat(post.chatId) ?? { id: post.chatId, owner: traveller, messages: [] };
  // TODO 2, done: anyone can learn a chat's id, so the id alone proves nothing.
  if (stored.owner !== traveller) return 'That chat is not yours.';
  const messages = await compact([...stored.messages, newest]);
  const result = await agent.generate({ messages });
  saveChat({ ...stored, messages: [...messages, ...result.responseMessages] });
  return result.text;
}

async function compact(messages: ModelMessage[]): Promise<ModelMessage[]> {
  if (messages.length <= MAX_MESSAGES) return messages;
  const { older, recent } = splitMessages({ messages, keepRecentExchanges: 1 });
  // TODO 3, done: the last summary is among the older messages, so its facts are carried on.
  const { text } = await generateText({
    model,
    prompt: `Summarise this text:\n\n${wordsOfUser(older)}`,
  });
  return [createSummaryMessage(text), ...recent];
}

export const answer = browserFor(chat);

await run(import.meta.url, answer, QUERY_TO_RUN);
