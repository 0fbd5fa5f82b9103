import type { LanguageModel, Telemetry } from 'ai';
import { InputError } from '../base/errors.ts';
import { isCourseModel } from '../model/course-model.ts';
import { currentTrace } from './current-trace.ts';

/** Notes each model that lesson code calls without going through the one in shared/model.ts. */
export const unseenModelWatcher: Telemetry = {
  async executeLanguageModelCall({ provider = '', modelId, execute }) {
    const trace = currentTrace();
    // The course's own scripts, and a lesson's middleware around its model, keep this provider.
    if (!trace || provider.startsWith('toolschool')) return execute();
    const stepsBefore = trace.steps.length;
    try {
      return await execute();
    } finally {
      const name = `${modelId} (${provider})`;
      if (trace.steps.length === stepsBefore)
        trace.unseenModels = [...new Set([...(trace.unseenModels ?? []), name])];
    }
  },
};

/** A check may read an agent's tools without running it, so it looks at the agent's model too. */
export function refuseUnseenModel(model: LanguageModel | undefined): void {
  if (typeof model === 'string') throw unseenModelError([model]);
  if (model && !isCourseModel(model))
    throw unseenModelError([`${model.modelId} (${model.provider})`]);
}

export function unseenModelError(names: string[]): InputError {
  return new InputError(
    `Your code calls ${names.join(' and ')} directly. The course cannot see those calls, so it gives no verdict.`,
    'Give your agent the `model` that shared/model.ts exports. To run on a model of your own, make it the value of MODEL in that file, and leave the last line as it was: export const model = courseModel(MODEL, providers);',
  );
}
