// One request to a local model: the template makes a text, the model goes on with it, and what it
// wrote is read back as words and calls.
import type { Token } from 'node-llama-cpp';
import { ModelError } from '../../base/errors.ts';
import { count } from '../../base/phrases.ts';
import { withFacts } from '../connection.ts';
import {
  type CallOptions,
  type Content,
  type Reply,
  replyOf,
  toolCallPart,
} from '../define-model.ts';
import { requestOf } from '../request.ts';
import { chatOf } from './chat-template.ts';
import { type Engine, promptFor } from './engine.ts';
import { ANY_OBJECT, END_OF_JSON, grammarSchema } from './grammar.ts';
import { callMark, readCalls } from './read-calls.ts';
import type { Sampling, Written } from './writer.ts';

// A small model that repeats itself would otherwise write until its window was full.
const USUAL_CAP = 1024;
const TOKENS_IN_A_MARK = 4;

interface Draft {
  text: string;
  written: Written[];
  isComplete: boolean;
}

/** The text before the first of `marks`, less any end that may yet become one. */
export function textUpTo(text: string, marks: string[]): string {
  const ends = marks.map((mark) => {
    if (text.includes(mark)) return text.indexOf(mark);
    let at = Math.max(0, text.length - mark.length);
    while (!mark.startsWith(text.slice(at))) at++;
    return at;
  });
  return text.slice(0, Math.min(text.length, ...ends));
}

async function draft(
  { model, write }: Engine,
  prompt: Token[],
  sampling: Sampling,
  stops: string[] = [],
  onText?: (soFar: string) => void,
): Promise<Draft> {
  const written: Written[] = [];
  let text = '';
  for await (const next of write(prompt, sampling)) {
    written.push(next);
    if (model.isEogToken(next.token)) return { text, written, isComplete: true };
    text = model.detokenize(
      written.map(({ token }) => token),
      true,
    );
    if (stops.some((stop) => text.includes(stop))) {
      return { text: textUpTo(text, stops), written, isComplete: true };
    }
    // Half of a letter's bytes show as this mark until the rest comes.
    onText?.(text.replace(/\uFFFD+$/, ''));
  }
  return { text, written, isComplete: false };
}

/** A call is forced by writing its beginning for the model. */
function forcedBeginning({ toolChoice }: CallOptions, opening: string): string {
  if (toolChoice?.type === 'tool') return `${opening}${toolChoice.toolName}",`;
  return toolChoice?.type === 'required' ? opening : '';
}

function roomForReply({ name, model }: Engine, promptTokens: number): number {
  const room = model.trainContextSize - promptTokens;
  if (room > 0) return room;
  throw new ModelError(
    `The request is ${count(promptTokens, 'token')} long, and ${name} can read ${count(model.trainContextSize, 'token')}.`,
    'Offer fewer tools, or send fewer or shorter messages.',
    'prompt-cut',
  );
}

function warningsOf(options: CallOptions): Reply['warnings'] {
  const unused = (['presencePenalty', 'frequencyPenalty'] as const).filter((name) => options[name]);
  const hosted = (options.tools ?? []).filter(({ type }) => type !== 'function');
  return [...unused, ...hosted.map(({ name }) => `the provider's tool ${name}`)].map((feature) => ({
    type: 'unsupported',
    feature,
  }));
}

interface ModelInput extends ReturnType<typeof promptFor> {
  /** How this model opens a call, when it has tools. */
  opening: string;
  /** The start of the reply, where that is written for the model. */
  begun: string;
}

export function inputFor(engine: Engine, options: CallOptions): ModelInput {
  const { prompt, tools: offered, toolChoice } = requestOf(options);
  const tools = toolChoice?.type === 'none' ? [] : offered;
  const opening = tools.length > 0 ? engine.template.callOpening() : '';
  const begun = opening && forcedBeginning(options, opening);
  return { ...promptFor(engine, chatOf(prompt, tools), begun), opening, begun };
}

export async function generateLocally(
  engine: Engine,
  options: CallOptions,
  onText?: (delta: string) => void,
): Promise<Reply> {
  const { responseFormat } = requestOf(options);
  const { text: promptText, tokens, opening, begun } = inputFor(engine, options);
  const maxTokens = Math.min(
    options.maxOutputTokens ?? USUAL_CAP,
    roomForReply(engine, tokens.length),
  );
  const sampling: Sampling = {
    ...options,
    maxTokens,
    logprobs: options.providerOptions?.local?.logprobs === true,
  };
  const stops = (options.stopSequences ?? []).filter(Boolean);
  const marks = opening ? [callMark(opening)] : [];

  // A grammar would rule out calls, so a model that has tools is first seen to want none.
  const beginsCall = async (mark: string): Promise<boolean> =>
    (await draft(engine, tokens, { ...sampling, maxTokens: TOKENS_IN_A_MARK })).text.includes(mark);
  if (responseFormat?.type === 'json' && !begun && !(marks[0] && (await beginsCall(marks[0])))) {
    sampling.schema = responseFormat.schema ? grammarSchema(responseFormat.schema) : ANY_OBJECT;
    stops.push(END_OF_JSON);
    marks.length = 0;
  }

  let sent = 0;
  const send = (soFar: string): void => {
    if (soFar.length > sent) onText?.(soFar.slice(sent));
    sent = Math.max(sent, soFar.length);
  };
  const reply = await draft(engine, tokens, sampling, stops, (soFar) =>
    send(textUpTo(begun + soFar, [...marks, ...stops]).trimEnd()),
  );
  const { text, calls } = marks[0]
    ? readCalls(begun + reply.text, opening)
    : { ...reply, calls: [] };
  const words = text.trimEnd();
  send(words);

  const content: Content[] = calls.map(({ name, input }) => toolCallPart(name, input));
  const whole = replyOf(
    words ? [{ type: 'text', text: words }, ...content] : content,
    tokens.length,
    reply.written.length,
  );
  if (!reply.isComplete) whole.finishReason.unified = 'length';
  const logprobs = sampling.logprobs ? reply.written.flatMap(({ odds }) => odds ?? []) : undefined;
  return withFacts(
    { ...whole, warnings: warningsOf(options) },
    { wire: { text: promptText }, logprobs },
  );
}
