import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { startChild } from '../child/child.ts';
import { InputError } from '../errors.ts';
import { lessonIds } from '../lesson/course.ts';
import { shortPath } from '../paths.ts';
import { parseData, readDataText } from './read-data.ts';
import { toolsFromJson } from './tools/from-json.ts';
import type { LoadedTools } from './tools/lab-tool.ts';
import { isInstalled, pathAsTyped } from './workspace.ts';

export type { LabTool, LoadedTools } from './tools/lab-tool.ts';

const MODULE = /^(.*\.[cm]?[jt]sx?)(?:#([\w$]+))?$/i;
const KINDS =
  "TOOLS is a module, a JSON file, an MCP server's URL or its command in quotes, or a lesson's name.";

/** Some lessons have none, and some begin with none. */
export class LessonWithoutTools extends InputError {}

function inChild(module: string, job: string, input: object): Promise<LoadedTools> {
  return startChild(new URL(`./tools/${module}.ts`, import.meta.url)).run(job, input);
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

export function lessonNamed(source: string): { id: string; variant: string } | undefined {
  // A shell's tab completion gives "./f6/".
  const [, id = '', finish] =
    /^(?:\.[\\/])?(\w+)[\\/]?(:finish)?$/.exec(source.toLowerCase()) ?? [];
  if (!lessonIds().includes(id)) return undefined;
  // An installed package has no start folder, since nobody edits it there.
  return { id, variant: finish ? 'finish' : isInstalled ? 'pristine' : 'start' };
}

/** The words and schemas of a set of tools, from wherever they are. It never runs a tool. */
export async function loadTools(source: string): Promise<LoadedTools> {
  const [, modulePath, name] = MODULE.exec(source) ?? [];
  const path = pathAsTyped(modulePath ?? source);
  if (isFile(path)) {
    const file = resolve(path);
    if (modulePath)
      return { ...(await inChild('from-module', 'loadModule', { file, name })), file };
    if (/\.[ct]sv$/i.test(path))
      throw new InputError(`${source} is a table, and TOOLS comes before CASES.`, KINDS);
    const { value } = parseData(readDataText(path), path, 'tools');
    return { ...toolsFromJson(value, shortPath(path)), file };
  }

  const lesson = lessonNamed(source);
  if (lesson) {
    const loaded = await inChild('from-module', 'loadLessonTools', lesson);
    if (loaded.tools.length > 0) return loaded;
    throw new LessonWithoutTools(
      `The agent in ${lesson.id} has no tools.`,
      'Choose one that has some.',
    );
  }
  if (existsSync(path)) throw new InputError(`${source} is a folder.`, KINDS);
  // One bare word is more likely a mistyped file than a program, so it needs the prefix to be run.
  if (/^(https?:\/\/|mcp:)|\S\s+\S/i.test(source)) {
    return inChild('from-mcp', 'loadMcpTools', { server: source.replace(/^mcp:\s*/i, '') });
  }
  throw new InputError(`There is no file or lesson "${source}".`, KINDS);
}
