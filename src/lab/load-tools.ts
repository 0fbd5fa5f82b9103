import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Child, type ChildOptions, startChild } from '../base/child/child.ts';
import { InputError } from '../base/errors.ts';
import { shortPath } from '../base/paths.ts';
import { setting } from '../base/settings.ts';
import { pathAsTyped } from '../base/workspace.ts';
import { readLessonName } from '../lesson/course.ts';
import { parseData, readDataText } from './read-data.ts';
import { toolsFromJson } from './tools/from-json.ts';
import type { LoadedTools } from './tools/lab-tool.ts';

export type { LabTool, LoadedTools } from './tools/lab-tool.ts';

const MODULE = /^(.*\.[cm]?[jt]sx?)(?:#([\w$]+))?$/i;
const KINDS =
  "TOOLS is a module, a JSON file, an MCP server's URL or its command in quotes, or a lesson's name.";

/** Some lessons have none, and some begin with none. */
export class LessonWithoutTools extends InputError {}

function childFor(module: string, options?: ChildOptions): Child {
  return startChild(new URL(`./tools/${module}.ts`, import.meta.url), options);
}

/** In a monorepo, a module's path aliases are in the tsconfig nearest to it. tsx looks only here. */
function tsconfigFor(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  const tsconfig = join(folder, 'tsconfig.json');
  return existsSync(tsconfig) ? tsconfig : tsconfigFor(folder);
}

async function loadModule(file: string, name?: string): Promise<LoadedTools> {
  const env = { TSX_TSCONFIG_PATH: setting('TSX_TSCONFIG_PATH') ?? tsconfigFor(file) };
  const child = childFor('from-module', { env });
  return { ...(await child.run<LoadedTools>('loadModule', { file, name })), file };
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

/** The words and schemas of a set of tools, from wherever they are. It never runs a tool. */
export async function loadTools(source: string): Promise<LoadedTools> {
  const [, modulePath, name] = MODULE.exec(source) ?? [];
  const path = pathAsTyped(modulePath ?? source);
  if (isFile(path)) {
    const file = resolve(path);
    if (modulePath) return loadModule(file, name);
    if (/\.[ct]sv$/i.test(path))
      throw new InputError(`${source} is a table, and TOOLS comes before CASES.`, KINDS);
    const { value } = parseData(readDataText(path), path, 'tools');
    return { ...toolsFromJson(value, shortPath(path)), file };
  }

  const lesson = readLessonName(source);
  if (lesson) {
    const loaded = await childFor('from-module').run<LoadedTools>('loadLessonTools', lesson);
    if (loaded.tools.length > 0) return loaded;
    throw new LessonWithoutTools(
      `The agent in ${lesson.id} has no tools.`,
      'Choose one that has some.',
    );
  }
  if (existsSync(path)) throw new InputError(`${source} is a folder.`, KINDS);
  // One bare word is more likely a mistyped file than a program, so it needs the prefix to be run.
  if (/^(https?:\/\/|mcp:)|\S\s+\S/i.test(source)) {
    const server = source.replace(/^mcp:\s*/i, '');
    return childFor('from-mcp', { endsDescendants: true }).run('loadMcpTools', { server });
  }
  throw new InputError(`There is no file or lesson "${source}".`, KINDS);
}
