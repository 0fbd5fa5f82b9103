import type { LanguageModelV4Middleware as Middleware } from '@ai-sdk/provider';
import { wrapLanguageModel } from 'ai';
import { activity } from '../../base/activity.ts';
import { ModelError, UserError } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { factsOf, withFacts } from '../connection.ts';
import type { Model, ModelObject, Reply } from '../define-model.ts';
import { eachCall } from '../streams.ts';
import { roomToThink } from '../thinking.ts';
import { withTimeLimit } from '../time-limit.ts';
import { watchCall } from '../wire.ts';
import { explainFailure } from './errors.ts';
import { retrying } from './retry.ts';
import { type Service, subjectOf } from './service.ts';

const ROOM_TO_THINK = 8192;

function refuseIfBlocked({ finishReason, providerMetadata }: Reply, { name }: Service): void {
  const feedback = providerMetadata?.google?.promptFeedback;
  const blockReason = isRecord(feedback) ? feedback.blockReason : undefined;
  if (finishReason.unified !== 'content-filter' && !blockReason) return;
  throw new ModelError(
    `The safety filter of ${name} blocked this request (${blockReason ?? finishReason.raw}).`,
    'Reword the question, or run it on another model.',
    'blocked',
  );
}

function explaining(service: Service): Middleware {
  return eachCall(async (params, call) => {
    const reply = await call(params).catch((error: unknown) => {
      if (error instanceof UserError || params.abortSignal?.aborted) throw error;
      throw explainFailure(error, service, params);
    });
    refuseIfBlocked(reply, service);
    return reply;
  });
}

/** A provider warns of what it leaves out of a request, on every call. Once is enough. */
function warningOnce({ modelId }: Service): Middleware {
  const said = new Set<string>();
  return {
    specificationVersion: 'v4',
    async wrapGenerate({ doGenerate }) {
      const reply = await doGenerate();
      for (const { type, ...words } of reply.warnings ?? []) {
        const text = `The provider of ${modelId} warns (${type}): ${Object.values(words).filter(Boolean).join('. ')}`;
        if (!said.has(text)) activity.emit('notice', text);
        said.add(text);
      }
      return { ...reply, warnings: [] };
    },
  };
}

function timedAndWatched({ modelId }: Service): Middleware {
  return eachCall(async (params, call) => {
    const reply = await withTimeLimit(modelId, params.abortSignal, (abortSignal) =>
      watchCall({ ...params, abortSignal }, call),
    );
    // An alias, such as gemini-flash-latest, is answered by a model with another name.
    const answered = factsOf(reply).modelVersion ?? reply.response?.modelId;
    return answered && answered !== modelId ? withFacts(reply, { modelVersion: answered }) : reply;
  });
}

/** A provider's model with room to think, retries, a time limit, and errors that name their fix. */
export function hostedModel(model: ModelObject, service: Service, room = ROOM_TO_THINK): Model {
  // Gemini 3 cannot turn thinking off, and a call spent on finding that out would cost quota.
  const thinks = model.provider.startsWith('google');
  return wrapLanguageModel({
    model,
    middleware: [
      ...roomToThink({
        thinks,
        hidesThinking: true,
        room,
        usualCap: service.usualCap,
      }),
      warningOnce(service),
      explaining(service),
      retrying(subjectOf(service)),
      timedAndWatched(service),
    ],
  });
}
