import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { startChild } from '../base/child/child.ts';
import { InputError } from '../base/errors.ts';
import { parseData, readDataText } from '../base/files/read-data.ts';
import { shortPath } from '../base/paths.ts';
import { pathAsTyped } from '../base/workspace.ts';
import { toolsFromJson } from './from-json.ts';
import type { LoadedTools, OpenTools } from './lab-tool.ts';
import { openModule } from './open-module.ts';
import { serverLabel } from './server-command.ts';

/** One source's tools, and what to call it in a message. */
export type OpenSource = OpenTools & { label: string };

const MODULE = /^(.*\.[cm]?[jt]sx?)(?:#([\w$]+))?$/i;
const KINDS =
  "TOOLS is a module, a JSON file, an MCP server's URL or its command in quotes, or a lesson's name.";

/** Knows sources by name, as the course knows its lessons, and returns the way to open one. */
export type SourceFinder = (typed: string) => (() => Promise<OpenTools>) | undefined;

function withoutCode(loaded: LoadedTools, label: string): OpenSource {
  return { ...loaded, label, validators: new Map(), close() {} };
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

function readCatalogueFile(path: string): LoadedTools {
  if (/\.[ct]sv$/i.test(path))
    throw new InputError(`${path} is a table, and TOOLS comes before CASES.`, KINDS);
  const text = readDataText(path);
  const { value } = parseData(text, path, 'tools');
  return { ...toolsFromJson(value, shortPath(path)), file: resolve(path) };
}

/** A module or a server, which no case file can be taken for. */
export function isCodeOrServer(source: string): boolean {
  if (MODULE.test(source) || /^(https?:\/\/|mcp:)/i.test(source)) return true;
  // A case file's name may have spaces too, and if it is mistyped it must not be run.
  return (
    /^(node|npx|bunx?|deno|tsx|uvx?|python3?|docker) /.test(source) && !isFile(pathAsTyped(source))
  );
}

/** Finds out what kind of source was typed, and returns the way to open it. It starts nothing. */
export function openerFor(source: string | object, find?: SourceFinder): () => Promise<OpenSource> {
  if (typeof source !== 'string') {
    const label = 'The tools option';
    return async () => ({
      ...(await (await import('./from-code.ts')).toolsFromCode(source, label)),
      label,
    });
  }
  if (!source.trim()) throw new InputError('TOOLS is empty.', KINDS);
  const [, modulePath, name] = MODULE.exec(source) ?? [];
  const path = pathAsTyped(modulePath ?? source);
  if (isFile(path) && !modulePath) return async () => withoutCode(readCatalogueFile(path), source);
  if (isFile(path)) {
    return async () => ({
      ...(await openModule(resolve(path), name)),
      label: source,
    });
  }

  const openFound = find?.(source);
  if (openFound) return async () => ({ ...(await openFound()), label: source });
  if (existsSync(path)) throw new InputError(`${source} is a folder.`, KINDS);
  // One bare word is more likely a mistyped file than a program, so it needs the prefix to be run.
  if (!/^(https?:\/\/|mcp:)|\S\s+\S/i.test(source))
    throw new InputError(`There is no file or lesson "${source}".`, KINDS);
  const server = source.replace(/^mcp:\s*/i, '');
  return async () => {
    const child = startChild(new URL('./from-mcp.ts', import.meta.url), { endsDescendants: true });
    return withoutCode(await child.run('loadMcpTools', { server }), serverLabel(server));
  };
}
