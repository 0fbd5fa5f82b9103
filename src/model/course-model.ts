import { join } from 'node:path';
import { courseRoot } from '../base/paths.ts';
import { loadEnvFile } from '../base/settings.ts';
import { connectThrough } from './connect-through.ts';
import type { Connection } from './connection.ts';
import type { Model, ModelObject } from './define-model.ts';
import { chosenModel, type ModelChoice } from './model-choice.ts';
import type { Providers } from './providers.ts';
import { currentRun } from './run-context.ts';

const PROVIDER = 'toolschool.course';

/**
 * The model that lessons import. Within a run, a check or a replay it is whichever model that
 * command supplies; anywhere else it connects to `choice` at its first call.
 */
export function courseModel(choice: ModelChoice, providers?: Providers): Model {
  let own: Promise<Connection> | undefined;
  async function target(): Promise<Model> {
    const supplied = currentRun.getStore()?.model;
    if (supplied) return supplied;
    if (!own) loadEnvFile(join(courseRoot, '.env'));
    own ??= connectThrough({ MODEL: choice, providers }, chosenModel(choice));
    return (await own).model;
  }
  return {
    specificationVersion: 'v4',
    provider: PROVIDER,
    get modelId() {
      return currentRun.getStore()?.source.id ?? 'shared/model.ts';
    },
    supportedUrls: {},
    doGenerate: async (options) => (await target()).doGenerate(options),
    doStream: async (options) => (await target()).doStream(options),
  };
}

/** Middleware keeps a model's provider, so this holds for a wrapped one too. */
export function isCourseModel({ provider }: ModelObject): boolean {
  return provider === PROVIDER;
}
