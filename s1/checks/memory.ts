import type { ModelMessage } from 'ai';
import { asText, isRecord } from '../../src/base/json.ts';
import { ensure } from '../../src/course/check/cases.ts';
import { fitsValue } from '../../src/judge/first-call.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import { type Message, messagesOf } from '../../src/model/request.ts';
import { type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import { type ConversationTurn, lastTurnOf, turnsOf } from '../../src/trace/turns.ts';
import { countTokens } from '../tokens.ts';

const STARTERS_BUDGET = 120;

/** A conversation whose last message asks for a flight "there". */
export interface FollowUp {
  request: string;
  followUps: string[];
  there: string;
}

/** What the turn's first model call was sent, apart from the instructions. */
export function messagesSent(turn?: ConversationTurn): Message[] {
  const request = turn?.steps[0]?.request;
  return request ? messagesOf(request).filter(({ role }) => role !== 'system') : [];
}

export function questionsSent(turn?: ConversationTurn): string[] {
  return messagesSent(turn).flatMap(({ role, text }) => (role === 'user' ? text : []));
}

function destinationOf(trace: Trace): unknown {
  const input = toolCallsOf(lastTurnOf(trace)).find(({ name }) => name === 'getFlights')?.input;
  return isRecord(input) ? input.to : undefined;
}

export function ensureRemembered(trace: Trace): void {
  const [before, last] = turnsOf(trace).slice(-2);
  const to = destinationOf(trace);
  const guess = to === undefined ? '' : ` It took "there" to be ${asText(to)}.`;
  ensure(before && questionsSent(last).includes(before.question), {
    expected: 'the last turn to send the turn before it too',
    happened: `The model was never sent "${before?.question}" along with "${last?.question}"${guess}`,
    advice: 'A model keeps nothing between calls. It knows only the messages that you send.',
  });
}

export function ensureTrimmed(trace: Trace): void {
  const last = turnsOf(trace).at(-1);
  const prompt = last?.steps[0]?.request.prompt.filter(({ role }) => role !== 'system') ?? [];
  const tokens = countTokens(prompt as ModelMessage[]);
  ensure(tokens <= STARTERS_BUDGET || !questionsSent(last).includes(trace.question), {
    expected: `the oldest turns to be dropped, with BUDGET at ${STARTERS_BUDGET}`,
    happened: `The last turn still sent the whole conversation: about ${tokens} tokens.`,
    advice: 'Each turn costs more than the one before, until the model can take no more.',
  });
}

export function judgeFlight(trace: Trace, { there }: FollowUp): Outcome {
  if (trace.source.kind === 'offline') {
    return {
      kind: 'needs-live',
      happened:
        'Your code sent the earlier messages. The router reads only the last one, so it takes a language model to work out where "there" is.',
    };
  }
  const to = destinationOf(trace);
  if (fitsValue(there, to)) return pass(`The model found "there" in an earlier turn: ${there}.`);
  return fail({
    expected: `getFlights to ${there}`,
    happened: to === undefined ? 'It looked up no flight.' : `It took "there" to be ${asText(to)}.`,
    advice: 'Add --raw to a run, and read what the last turn was sent.',
  });
}
