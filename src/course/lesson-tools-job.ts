// The child process behind lesson-tools.ts.
import { join } from 'node:path';
import { shortPath } from '../base/paths.ts';
import { STARTER } from '../base/workspace.ts';
import type { Case } from '../cases/case.ts';
import { toolsFromCode } from '../tools/from-code.ts';
import { keepOpen } from '../tools/from-module.ts';
import type { ModuleTools } from '../tools/open-module.ts';
import { loadLesson } from './course.ts';
import { expectationOf, type Lesson } from './lesson.ts';
import { loadAgent } from './load-agent.ts';

export { generate, handle, runLoop, validate } from '../tools/from-module.ts';

function casesOf({ queries, practice = [] }: Lesson): Case[] {
  const asked = queries.flatMap((query): Case[] => {
    const expectation = expectationOf(query);
    // A conversation's label is about its last turn, whose history exists only in a run.
    return expectation && !query.followUps ? [{ request: query.request, ...expectation }] : [];
  });
  const isNew = ({ request }: Case): boolean => !asked.some((query) => query.request === request);
  return [...asked, ...practice.filter(isNew)];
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
