import { join } from 'node:path';
import { courseRoot } from '../base/paths.ts';
import { loadEnvFile } from '../base/settings.ts';
import { connect } from './connect.ts';
import type { Connection } from './connection.ts';
import { callModel, defineModel, type Model } from './define-model.ts';
import { chosenModel } from './model-choice.ts';
import { currentRun } from './run-context.ts';

/**
 * The model that lessons import. Within a run, a check or a replay it is whichever model that
 * command supplies; anywhere else it connects to `choice` at its first call.
 */
export function courseModel(choice: string): Model {
  let own: Promise<Connection> | undefined;
  const connectOnce = (): Promise<Connection> => {
    if (!own) loadEnvFile(join(courseRoot, '.env'));
    own ??= connect(chosenModel(choice));
    return own;
  };
  return defineModel({ provider: 'toolschool', modelId: choice }, async (options, onText) =>
    callModel(currentRun.getStore()?.model ?? (await connectOnce()).model, options, onText),
  );
}
