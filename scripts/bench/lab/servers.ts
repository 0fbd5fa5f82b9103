import { FAKE_TAG, fakeOllama } from '../../../src/testing/fake-ollama.ts';
import { sendJson, serve } from '../../../src/testing/serve.ts';

export const CALL = { tool: 'trackOrder', input: { orderId: 'A-1042' } };

const WORDS = 'It is in Porto.';

function hasTwoResults(body: unknown): boolean {
  return Object(body).messages.filter(({ role }: { role: string }) => role === 'tool').length === 2;
}

/** A local server that answers with the same call, and after two results with the same words. */
export interface BenchServer {
  url: string;
  /** The settings that point the lab at it. */
  env: NodeJS.ProcessEnv;
  /** What the lab sends it at once by default, and so the bare script too. */
  inFlight: number;
  close(): Promise<void>;
}

export type StartServer = (onBody: (body: unknown) => void) => Promise<BenchServer>;

export const instantOllama: StartServer = async (onBody) => {
  const server = await fakeOllama((body) => {
    onBody(body);
    server.requests.length = 0;
    return hasTwoResults(body) ? WORDS : CALL;
  });
  const env = { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url };
  return { url: `${server.url}/api/chat`, env, inFlight: 1, close: server.close };
};

/** It speaks OpenAI's chat completions, and takes 250 ms over each reply. */
export const slowService: StartServer = async (onBody) => {
  const call = { name: CALL.tool, arguments: JSON.stringify(CALL.input) };
  const message = {
    role: 'assistant',
    tool_calls: [{ id: 'a', type: 'function', function: call }],
  };
  const calling = { index: 0, message, finish_reason: 'tool_calls' };
  const saying = {
    index: 0,
    message: { role: 'assistant', content: WORDS },
    finish_reason: 'stop',
  };
  const server = await serve(({ body }, response) => {
    onBody(body);
    const reply = { choices: [hasTwoResults(body) ? saying : calling] };
    setTimeout(() => sendJson(response, 200, reply), 250);
  });
  const env = { MODEL: 'openai:bench', OPENAI_BASE_URL: `${server.url}/v1` };
  return { url: `${server.url}/v1/chat/completions`, env, inFlight: 8, close: server.close };
};
