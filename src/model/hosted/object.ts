import type { Connection } from '../connection.ts';
import { requireModelObject } from '../define-model.ts';
import { hostedModel } from './hosted-model.ts';

/**
 * Any AI SDK model. Two of them can share a name and differ in their server or their middleware, so
 * their replies are not cached. It is sent just what its caller sends, unless it gets room to think.
 */
export function connectObject(given: unknown, { getsRoom = false } = {}): Connection {
  const model = requireModelObject(given, 'The model');
  const { provider, modelId } = model;
  const service = {
    name: `the provider ${provider}`,
    modelId,
    keyFix: 'Give the provider its key, or put the setting that it reads in .env.',
    modelFix: 'Correct the id where the model is made.',
    addressFix: 'Check the lines that make the model, and that its server is running.',
  };
  return {
    model: hostedModel(model, service, getsRoom ? undefined : 0),
    source: {
      kind: 'live',
      id: `${provider}/${modelId}`,
      label: `${modelId}, your own model from ${service.name}`,
      hosted: !/^(ollama|local)/.test(provider),
      uncached: true,
    },
  };
}
