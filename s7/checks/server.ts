// The learner's chat() as a server that a check can post to, with a scripted model behind it.
import type { UIMessage } from 'ai';
import {
  type AgentModule,
  asText,
  type Message,
  messageOf,
  messagesOf,
  reloadAgent,
  type Script,
  type Submission,
} from '../../src/course/kit.ts';
import type { ChatRoute } from '../kit/browser.ts';

export interface ChatModule extends AgentModule {
  chat: ChatRoute;
  MAX_MESSAGES: number;
}

export interface Visit {
  chatId: string;
  traveller?: string;
  messages: UIMessage[];
  /** The model calls a tool before it replies. */
  looksUp?: boolean;
  /** To throw is a fair way to refuse it. */
  mayRefuse?: boolean;
}

export interface Served {
  reply: string;
  /** What the agent's first model call was sent, apart from the instructions. */
  sent: Message[];
  /** The text of each request for a summary. */
  summarised: string[];
  /** All that any model call was sent. */
  everything: Message[];
}

export const REPLY = 'Noted.';
export const SUMMARY = 'In short:';

/** Each message holds one fact, and the scripted model's summaries keep every fact they are given. */
export const saying = (fact: number): string => `Remember fact-${fact}.`;
export const factsIn = (text: string): number[] => [
  ...new Set([...text.matchAll(/fact-(\d+)/g)].map(([, fact]) => Number(fact))),
];
export const textOf = (messages: Message[]): string => messages.map(({ text }) => text).join('\n');

const NAMES: Partial<Record<Message['role'], string>> = {
  'tool-call': 'call',
  'tool-result': 'result',
};
export const outline = (messages: Message[]): string =>
  messages.map(({ role, text }) => NAMES[role] ?? `"${text}"`).join(', ');

export async function serve(
  { play, module }: Submission<ChatModule>,
  { chatId, traveller = 'you', messages, looksUp, mayRefuse }: Visit,
): Promise<Served> {
  const newest = Object(messages.at(-1)?.parts[0]).text;
  const isAgents = (sent: Message[]): boolean =>
    sent.some(({ role, text }) => role === 'user' && text === newest);
  const script: Script = ({ messages: sent }) => {
    if (!isAgents(sent)) return `${SUMMARY} ${factsIn(textOf(sent)).map((fact) => `fact-${fact}`)}`;
    const isDue = looksUp && sent.at(-1)?.role === 'user';
    return isDue ? { tool: 'getWeather', input: { city: 'Oslo' } } : REPLY;
  };

  let reply = '';
  const code = async (): Promise<void> => {
    try {
      reply = asText((await module.chat({ chatId, messages }, traveller)) ?? '');
    } catch (error) {
      if (!mayRefuse) throw error;
      reply = messageOf(error);
    }
  };
  const requests = (await play('A post', script, { code })).steps.map(({ request }) =>
    messagesOf(request),
  );
  return {
    reply,
    sent: requests.find(isAgents)?.filter(({ role }) => role !== 'system') ?? [],
    summarised: requests.filter((each) => !isAgents(each)).map(textOf),
    everything: requests.flat(),
  };
}

/** The same server, with nothing left of its variables. */
export async function restarted(own: Submission<ChatModule>): Promise<Submission<ChatModule>> {
  return { ...own, module: await reloadAgent(own.folder) };
}
