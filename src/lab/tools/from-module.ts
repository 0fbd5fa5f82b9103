// The jobs of a child process. They import a person's code, which may hang or exit.
import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { importUserFile } from '../../base/import-user-file.ts';
import { isRecord } from '../../base/json.ts';
import { shortPath } from '../../base/paths.ts';
import { STARTER } from '../../base/workspace.ts';
import type { RoutingCase } from '../../judge/judge.ts';
import { loadLesson } from '../../lesson/course.ts';
import { expectationOf } from '../../lesson/lesson.ts';
import { loadAgent } from '../../lesson/load-agent.ts';
import { chooseExport, type Exports } from './choose-export.ts';
import { isTool, toolsFromCode } from './from-code.ts';
import type { LoadedTools } from './lab-tool.ts';

/** A CommonJS module arrives with all its exports under `default`. */
function exportsOf(module: Exports): Exports {
  const inner = module.default;
  return isRecord(inner) && inner.__esModule ? { ...inner } : { ...module };
}

export async function loadModule(job: { file: string; name?: string }): Promise<LoadedTools> {
  const { file, name } = job;
  const source = shortPath(file);
  const exported = exportsOf(await importUserFile<Exports>(file, 'Mend it and run again.'));
  if (name === undefined) return toolsFromCode(chooseExport(exported, source), source);
  if (!Object.hasOwn(exported, name)) {
    const names = Object.keys(exported).join(', ') || 'nothing';
    throw new InputError(`${source} does not export ${name}.`, `It exports: ${names}`);
  }
  const value = exported[name];
  return toolsFromCode(isTool(value) ? { [name]: value } : value, source);
}

export async function loadLessonTools(job: {
  id: string;
  isFinish: boolean;
}): Promise<LoadedTools> {
  const variant = job.isFinish ? 'finish' : STARTER;
  const { folder, queries, practice = [] } = await loadLesson(job.id);
  const { agent } = await loadAgent(join(folder, variant));
  const file = join(folder, variant, 'agent.ts');
  if (Object.keys(agent.tools ?? {}).length === 0) return { tools: [], file };
  const asked = queries.flatMap((query): RoutingCase[] => {
    const expectation = expectationOf(query);
    return expectation ? [{ request: query.request, ...expectation }] : [];
  });
  const isNew = ({ request }: RoutingCase): boolean =>
    !asked.some((query) => query.request === request);
  const cases = [...asked, ...practice.filter(isNew)];
  return { ...(await toolsFromCode(agent, shortPath(file))), file, cases };
}
