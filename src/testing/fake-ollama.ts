import type { ServerResponse } from 'node:http';
import type { Move } from '../model/scripted.ts';
import { type Received, sendJson, serve, type TestServer } from './serve.ts';

export const FAKE_TAG = 'granite-test:1b';

/** Returns the model's move, or nothing after it has written the response itself. */
export type ChatHandler = (body: Received['body'], response: ServerResponse) => Move | undefined;

export function chatReply(move: Move, fields: object = {}): object {
  const parts = [move].flat();
  const calls = parts.filter((part) => typeof part !== 'string');
  const message = {
    role: 'assistant',
    content: parts.filter((part) => typeof part === 'string').join(''),
    tool_calls: calls.map(({ tool, input }) => ({ function: { name: tool, arguments: input } })),
  };
  const counts = { prompt_eval_count: 100, eval_count: 10 };
  return {
    model: FAKE_TAG,
    created_at: '2026-01-01T00:00:00Z',
    message,
    done: true,
    done_reason: 'stop',
    ...counts,
    ...fields,
  };
}

/** A model that makes one move, and replies in text once it has a tool's result. */
export function callsThenReplies(move: Move, reply = 'Done.'): ChatHandler {
  return ({ messages }) => (messages.at(-1).role === 'tool' ? reply : move);
}

/** A mock of Ollama's HTTP API. It proves what is sent and read, never a model's behaviour. */
export async function fakeOllama(
  chat: ChatHandler,
  installed = [FAKE_TAG],
  digest = 'fake',
  /** More fields for /api/show. */
  shown: object = {},
): Promise<TestServer & { chats(): Received['body'][] }> {
  const server = await serve(({ path, body }, response) => {
    if (path === '/api/tags') {
      return sendJson(response, 200, {
        models: installed.map((name) => ({ name, digest })),
      });
    }
    if (!['/api/show', '/api/chat'].includes(path))
      return void response.writeHead(404).end('404 page not found');
    if (!installed.includes(body.model))
      return sendJson(response, 404, { error: `model '${body.model}' not found` });
    if (path === '/api/show')
      return sendJson(response, 200, { capabilities: ['completion', 'tools'], ...shown });
    if (body.messages.length === 0)
      return sendJson(response, 200, chatReply('', { done_reason: 'load' }));
    const move = chat(body, response);
    if (move !== undefined) sendJson(response, 200, chatReply(move));
  });
  const chats = (): Received['body'][] =>
    server.requests
      .filter(({ path, body }) => path === '/api/chat' && body.messages.length > 0)
      .map(({ body }) => body);
  return { ...server, chats };
}
