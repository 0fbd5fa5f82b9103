// The child process behind lesson-tools.ts.
import { join } from 'node:path';
import { shortPath } from '../base/paths.ts';
import { STARTER } from '../base/workspace.ts';
import type { Case } from '../cases/case.ts';
import { toolsFromCode } from '../tools/from-code.ts';
import { keepOpen } from '../tools/from-module.ts';
import type { ModuleTools } from '../tools/open-module.ts';
import { loadLesson } from './course.ts';
import { type Lesson, shownCases } from './lesson.ts';
import { loadAgent } from './load-agent.ts';

export { generate, handle, runLoop, validate } from '../tools/from-module.ts';

/** A task is about the lesson's own code, such as its memory or its middleware, which only a run has. */
function casesOf(lesson: Lesson): Case[] {
  const labelled = shownCases(lesson).filter(({ tool }) => tool !== undefined);
  return labelled.map(({ kind: _kind, limit: _limit, ...each }) => each);
}

export async function loadLessonTools(job: {
  id: string;
  isFinish: boolean;
}): Promise<ModuleTools> {
  const lesson = await loadLesson(job.id);
  const folder = join(lesson.folder, job.isFinish ? 'finish' : STARTER);
  const { agent } = await loadAgent(folder);
  const file = join(folder, 'agent.ts');
  if (Object.keys(agent?.tools ?? {}).length === 0)
    return { loaded: { tools: [], file }, validated: [] };
  return keepOpen({
    ...(await toolsFromCode(agent, shortPath(file))),
    file,
    cases: casesOf(lesson),
    unquotesNumbers: true,
    usualModel: lesson.routerOnly ? 'offline' : undefined,
  });
}
