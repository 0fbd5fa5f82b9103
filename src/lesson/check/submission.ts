import { join } from 'node:path';
import { stateFolder } from '../../base/paths.ts';
import type { Connection } from '../../model/connection.ts';
import { traceRun } from '../../trace/trace-run.ts';
import { type AgentModule, answererOf, loadAgent } from '../load-agent.ts';
import type { Submission } from './check-case.ts';

export const cacheFolder: string = join(stateFolder, 'cache');

// Sample tools see this time in a check, so that a rerun makes the same, cached, requests.
const CHECK_CLOCK = new Date('2026-05-13T12:00:00Z');

export async function loadSubmission<Module extends AgentModule>(
  folder: string,
  model: Connection,
): Promise<Submission<Module>> {
  const module = await loadAgent<Module>(folder);
  return {
    module,
    folder,
    model,
    ask: (question, options) =>
      traceRun(answererOf(module), options?.model ?? model, {
        clock: CHECK_CLOCK,
        ...options,
        question,
      }),
  };
}
