import { wrapLanguageModel } from 'ai';
import { waitFor } from '../../base/activity.ts';
import { type Connection, withFacts } from '../connection.ts';
import type { ModelMaker } from '../providers.ts';
import { requestOf } from '../request.ts';
import { eachCall } from '../streams.ts';
import { roomToThink } from '../thinking.ts';
import { withTimeLimit } from '../time-limit.ts';
import { chatOf } from './chat-template.ts';
import { engineFor, promptFor } from './engine.ts';
import { inputFor } from './generate.ts';
import { findModelFile } from './model-file.ts';
import { GRANITE } from './weights/granite.ts';

const USUAL_CAP = 512;

/** The model is fetched and loaded here, so that neither uses up a call's time limit. */
export async function connectLocal(id: string | undefined, make: ModelMaker): Promise<Connection> {
  const file = await waitFor(() => findModelFile(id));
  const engine = await waitFor(() => engineFor(file));
  const timed = eachCall(async (params, call) => {
    const started = performance.now();
    const providerOptions = { local: { logprobs: params.providerOptions?.ollama?.logprobs } };
    const reply = await withTimeLimit(file.name, params.abortSignal, (abortSignal) =>
      call({ ...params, providerOptions, abortSignal }),
    );
    return withFacts(reply, { ms: performance.now() - started });
  });
  return {
    model: wrapLanguageModel({
      model: await make('local', id ?? GRANITE.name, { baseURL: '', fetch }),
      middleware: [...roomToThink({ thinks: false, room: 0, usualCap: USUAL_CAP }), timed],
    }),
    source: {
      kind: 'live',
      id: `local:${file.name}`,
      label: `${file.name}, live in this process`,
      window: engine.model.trainContextSize,
      digest: file.digest,
      odds: true,
    },
    async countTokens(request) {
      const { prompt, tools } = requestOf(request);
      return promptFor(engine, chatOf(prompt, tools)).tokens.length;
    },
    textFor: (request) => inputFor(engine, request).text,
  };
}
