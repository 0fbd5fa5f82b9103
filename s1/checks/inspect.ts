import type { ModelMessage } from 'ai';
import {
  type AgentModule,
  asText,
  type Case,
  ensure,
  isPlumbingFault,
  type Message,
  messagesOf,
  naming,
  type Outcome,
  type Trace,
  toolCallsOf,
  turnsOf,
} from '../../src/course/kit.ts';
import { countTokens } from '../tokens.ts';

export interface ChatModule extends AgentModule {
  answer(message: string, chatId?: string): Promise<string>;
  trim(messages: ModelMessage[], budget: number): ModelMessage[];
  BUDGET: number;
}

type Turn = ReturnType<typeof turnsOf>[number];

const STARTERS_BUDGET = 120;

/** A conversation whose last message asks for a flight "there". Any turn may look up the weather. */
export function flightThere(there: string, request: string, ...later: string[]): Case {
  const turns = later.flatMap((user) => [{ reply: true as const }, { user }]);
  const flight = { tool: 'getFlights', args: naming({ to: there }) };
  return { request, steps: [...turns, flight], results: { getWeather: 'Sunny.' } };
}

/** What the turn's first model call was sent, apart from the instructions. */
export function messagesSent(turn?: Turn): Message[] {
  const request = turn?.steps[0]?.request;
  return request ? messagesOf(request).filter(({ role }) => role !== 'system') : [];
}

export function questionsSent(turn?: Turn): string[] {
  return messagesSent(turn).flatMap(({ role, text }) => (role === 'user' ? text : []));
}

export function inspectMemory(
  trace: Trace,
  { kind }: Outcome,
  { steps }: Case,
): string | undefined {
  const turns = turnsOf(trace);
  const [before, last] = turns.slice(-2);
  if (!steps || !last || isPlumbingFault(kind)) return undefined;
  const to = Object(toolCallsOf(last).find(({ name }) => name === 'getFlights')?.input).to;
  ensure(before && questionsSent(last).includes(before.question), {
    expected: 'the last turn to send the turn before it too',
    happened: `The model was never sent "${before?.question}" along with "${last.question}"${to ? ` It took "there" to be ${asText(to)}.` : ''}`,
    advice: 'A model keeps nothing between calls. It knows only the messages that you send.',
  });
  const prompt = last.steps[0]?.request.prompt.filter(({ role }) => role !== 'system') ?? [];
  const tokens = countTokens(prompt as ModelMessage[]);
  ensure(
    turns.length < 3 || tokens <= STARTERS_BUDGET || !questionsSent(last).includes(trace.question),
    {
      expected: `the oldest turns to be dropped, with BUDGET at ${STARTERS_BUDGET}`,
      happened: `The last turn still sent the whole conversation: about ${tokens} tokens.`,
      advice: 'Each turn costs more than the one before, until the model can take no more.',
    },
  );
  return `The model found "there" in an earlier turn: ${asText(to)}.`;
}
