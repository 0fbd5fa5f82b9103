import { activity } from '../../base/activity.ts';
import { ModelError } from '../../base/errors.ts';
import { callBehind } from '../wire.ts';
import { ollamaHost } from './api.ts';
import { type ChatBody, checkedStream, postChat, readWholeReply } from './chat.ts';

// By server and model. It outlives a connection, since the Studio makes one for each trial.
const refusesOdds = new Set<string>();

/** From version 0.30, Ollama refuses to give token odds with tools on some models. */
async function postWithOdds(body: ChatBody, signal: AbortSignal): Promise<[Response, ChatBody]> {
  const model = `${ollamaHost()} ${body.model}`;
  if (!refusesOdds.has(model)) {
    const withOdds = { ...body, logprobs: true, top_logprobs: 20 };
    try {
      return [await postChat(withOdds, signal), withOdds];
    } catch (error) {
      if (!(error instanceof ModelError) || !/HTTP 400|logprobs/.test(error.message)) throw error;
    }
  }
  const response = await postChat(body, signal);
  if (!refusesOdds.has(model)) {
    refusesOdds.add(model);
    activity.emit(
      'notice',
      `This Ollama gives no odds for ${body.model} with tools, so none are shown.`,
    );
  }
  return [response, body];
}

/** Adds the fields that the provider does not forward, and checks the reply before it reads it. */
export const ollamaFetch: typeof fetch = async (_url, init) => {
  const { params, facts } = callBehind(init);
  const signal = init?.signal as AbortSignal;
  const plain: ChatBody = { ...JSON.parse(String(init?.body)), truncate: false };
  const [response, body] = params.providerOptions?.ollama?.logprobs
    ? await postWithOdds(plain, signal)
    : [await postChat(plain, signal), plain];
  facts.wire = { path: '/api/chat', body };
  if (body.stream) return new Response(checkedStream(response, body.model));
  const { logprobs, ...reply } = await readWholeReply(response, body.model);
  if (Array.isArray(logprobs)) facts.logprobs = logprobs;
  return Response.json(reply);
};
