import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { courseRoot } from '../../base/paths.ts';
import type { Connection } from '../connection.ts';
import { requireModelObject } from '../define-model.ts';
import { hostedModel } from './hosted-model.ts';

function connectWith(given: unknown, digest?: string, room?: number): Connection {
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
    model: hostedModel(model, service, room),
    source: {
      kind: 'live',
      id: `${provider}/${modelId}`,
      label: `${modelId}, your own model from ${service.name}`,
      hosted: !provider.startsWith('ollama'),
      ...(digest ? { digest } : { uncached: true }),
    },
  };
}

/**
 * Any AI SDK model, sent just what its caller sends. Two of them can share a name and differ in
 * their server or their middleware, so replies are cached only under a `digest` that changes
 * whenever the model does.
 */
export function connectObject(model: unknown, digest?: string): Connection {
  return connectWith(model, digest, 0);
}

/** The model in shared/model.ts, which counts as another after any edit of that file. */
export function connectObjectInFile(model: unknown): Connection {
  const file = readFileSync(join(courseRoot, 'shared', 'model.ts'));
  return connectWith(model, createHash('sha256').update(file).digest('hex'));
}
