import { join, resolve } from 'node:path';
import { stateFolder } from '../../base/paths.ts';
import type { Connection } from '../../model/connection.ts';
import { refuseUnseenModel } from '../../trace/unseen-models.ts';
import type { LoadedLesson } from '../lesson.ts';
import { type AgentModule, answererOf, loadAgent } from '../load-agent.ts';
import { runLesson } from '../run-lesson.ts';
import type { Submission } from './check-case.ts';

export const cacheFolder: string = join(stateFolder, 'cache');

// Sample tools see this time in a check, so that a rerun makes the same, cached, requests.
const CHECK_CLOCK = new Date('2026-05-13T12:00:00Z');

export async function loadSubmission<Module extends AgentModule>(
  lesson: LoadedLesson,
  variant: string,
  model: Connection,
): Promise<Submission<Module>> {
  const folder = resolve(lesson.folder, variant);
  const module = await loadAgent<Module>(folder);
  // A lesson that loads its own files has the learner make the model.
  if (!lesson.load) refuseUnseenModel(module.agent?.settings?.model);
  return {
    module,
    folder,
    model,
    async ask(question, { model: answeredBy = model, code = answererOf(module), ...options } = {}) {
      const run = { code, answeredBy, question, clock: CHECK_CLOCK, ...options };
      return (await runLesson(lesson, run)).trace;
    },
  };
}
