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
import { tools } from '../kit/tools.ts';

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
  // TODO 1: Keep each chat in ../kit/store.ts. Take only the last message from the browser, and
  // only if it is a user's. In query 1, the new tab should then know the flight.
  // TODO 2: Let nobody but its owner read or change a chat. Query 2 should then give nothing away.
  const messages = await compact(await readMessages(post));
  const result = await agent.generate({ messages });
  return result.text;
}

async function compact(messages: ModelMessage[]): Promise<ModelMessage[]> {
  if (messages.length <= MAX_MESSAGES) return messages;
  const { recent } = splitMessages({ messages, keepRecentExchanges: 1 });
  // TODO 3: This forgets the older messages. Have the model sum them up, and put its summary
  // before the recent ones. In query 3, the last turn should then know the flight.
  return recent;
}

export const answer = browserFor(chat);

await run(import.meta.url, answer, QUERY_TO_RUN);
