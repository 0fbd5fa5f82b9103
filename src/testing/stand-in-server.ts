// The stand-in behind Gemini's HTTP API. Like Gemini 3, it thinks before every reply, counts
// that against maxOutputTokens, and wants each thought's signature back.
import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { asText, isRecord } from '../base/json.ts';
import type { Move } from '../model/scripted.ts';
import { type Received, sendJson, serve, type TestServer } from './serve.ts';
import { capableMove, type Knowledge, type Seen } from './stand-in-habits.ts';

export const STAND_IN_VERSION = 'stand-in-001';
const THINKING_TOKENS = 300;
const CHARACTERS_PER_TOKEN = 4;
const DIMENSIONS = 256;
const ASKS_BACK = 'Could you tell me more about what you need?';

interface Part {
  text?: string;
  thoughtSignature?: string;
  functionCall?: { name: string; args: unknown };
  functionResponse?: { response: { content?: unknown; error?: unknown } };
}

type Body = Received['body'];
type Contents = { role: string; parts: Part[] }[];

export interface StandIn extends TestServer {
  /** The settings that make a command, or a child process, use it. */
  env: Record<string, string>;
  /** Messages that its knowledge did not cover. It asked a question back at each. */
  unknown: Set<string>;
}

export interface StandInOptions {
  /** A text's embedding. Without it, texts are near when they share words. */
  embed?(text: string): number[];
}

const textOf = (parts: Part[] = []): string => parts.map(({ text = '' }) => text).join('');
const tokensOf = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN);

function seenIn({ contents, systemInstruction, tools, generationConfig }: Body): Seen {
  const turns: Contents = contents;
  const isMessage = ({ role, parts }: Contents[number]): boolean =>
    role === 'user' && parts.some(({ text }) => text !== undefined);
  const messages = turns.filter(isMessage).map(({ parts }) => textOf(parts));
  const responses = turns
    .slice(turns.findLastIndex(isMessage))
    .flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse?.response ?? []));
  return {
    instructions: textOf(systemInstruction?.parts),
    messages,
    question: messages.at(-1) ?? '',
    tools: (tools?.[0]?.functionDeclarations ?? []).map((tool: Body) => ({
      name: tool.name,
      description: tool.description ?? '',
      inputSchema: tool.parametersJsonSchema ?? tool.parameters ?? {},
    })),
    results: responses.map(({ content, error }) => content ?? error),
    hasFailed: responses.at(-1)?.error !== undefined,
    transcript: JSON.stringify(turns),
    schema: generationConfig?.responseJsonSchema ?? generationConfig?.responseSchema,
  };
}

function lacksSignature(contents: Contents): boolean {
  return contents.some(({ parts }) => {
    const call = parts.find((part) => part.functionCall);
    return call && !call.thoughtSignature;
  });
}

/** The move as Gemini's parts, cut where the tokens that thinking has left run out. */
function partsOf(move: Move, cap = Infinity): { parts: Part[]; finishReason: string } {
  const room = (cap - THINKING_TOKENS) * CHARACTERS_PER_TOKEN;
  const parts = [move]
    .flat()
    .map(
      (part): Part =>
        typeof part === 'string'
          ? { text: part }
          : { functionCall: { name: part.tool, args: part.input }, thoughtSignature: 'signed' },
    );
  if (room > 0 && textOf(parts).length <= room) return { parts, finishReason: 'STOP' };
  const text = textOf(parts).slice(0, Math.max(room, 0));
  return { parts: text ? [{ text }] : [], finishReason: 'MAX_TOKENS' };
}

function sendReply({ path, body }: Received, move: Move, response: ServerResponse): void {
  const { parts, finishReason } = partsOf(move, body.generationConfig?.maxOutputTokens);
  const usageMetadata = {
    promptTokenCount: tokensOf(JSON.stringify([body.systemInstruction, body.tools, body.contents])),
    thoughtsTokenCount: Math.min(
      THINKING_TOKENS,
      body.generationConfig?.maxOutputTokens ?? Infinity,
    ),
    candidatesTokenCount: tokensOf(
      parts.map((part) => part.text ?? asText(part.functionCall)).join(''),
    ),
  };
  const chunk = (some: Part[], ending: object = {}): object => ({
    candidates: [{ content: { role: 'model', parts: some }, ...ending }],
    usageMetadata,
    modelVersion: STAND_IN_VERSION,
  });
  if (!path.includes(':streamGenerateContent')) {
    sendJson(response, 200, chunk(parts, { finishReason }));
    return;
  }
  const pieces = parts.flatMap<Part>(
    (part) => part.text?.split(/(?<= )/).map((text) => ({ text })) ?? part,
  );
  const chunks = [...pieces.map((piece) => chunk([piece])), chunk([], { finishReason })];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(chunks.map((each) => `data: ${JSON.stringify(each)}\n\n`).join(''));
}

function bagOfWords(text: string): number[] {
  const vector: number[] = Array(DIMENSIONS).fill(0);
  for (const word of text.toLowerCase().match(/\p{L}{4,}/gu) ?? []) {
    vector[createHash('sha256').update(word.slice(0, 5)).digest().readUInt8() % DIMENSIONS] = 1;
  }
  return vector;
}

/** Starts the stand-in on a free loopback port. The caller closes it. */
export async function serveStandIn(
  knowledge: Knowledge,
  { embed = bagOfWords }: StandInOptions = {},
): Promise<StandIn> {
  const unknown = new Set<string>();
  const embedding = ({ content }: Body): object => ({ values: embed(textOf(content.parts)) });

  const server = await serve((request, response) => {
    const { path, body } = request;
    const refuse = (code: number, message: string): void =>
      sendJson(response, code, { error: { code, message, status: 'INVALID_ARGUMENT' } });
    if (path.endsWith(':embedContent'))
      return sendJson(response, 200, { embedding: embedding(body) });
    if (path.endsWith(':batchEmbedContents')) {
      return sendJson(response, 200, { embeddings: body.requests.map(embedding) });
    }
    if (!isRecord(body) || !/generateContent/i.test(path)) return refuse(404, 'Not found.');
    if (lacksSignature(body.contents as Contents)) {
      return refuse(400, 'Function call is missing a thought_signature.');
    }
    try {
      const seen = seenIn(body);
      const move = capableMove(knowledge, seen);
      if (move === undefined) unknown.add(seen.question);
      sendReply(request, move ?? ASKS_BACK, response);
    } catch (error) {
      refuse(400, `The stand-in's knowledge threw: ${error}`);
    }
  });
  const env = {
    MODEL: 'gemini',
    GOOGLE_GENERATIVE_AI_API_KEY: 'a-key-for-the-stand-in',
    GOOGLE_GEMINI_BASE_URL: server.url,
  };
  return { ...server, env, unknown };
}
