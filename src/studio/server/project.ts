import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { InputError, UserError } from '../../base/errors.ts';
import { shortPath } from '../../base/paths.ts';
import { pathAsTyped } from '../../base/workspace.ts';
import type { RoutingCase } from '../../judge/judge.ts';
import { LessonWithoutTools, type LoadedTools, loadTools } from '../../lab/load-tools.ts';
import { readCases } from '../../lab/read-cases.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import { type Problem, problemOf } from './endpoint.ts';

export const MAX_TOOLS = 500;
export const MAX_REQUESTS = 1000;
const FRESH_MS = 3000;
const SCRIPT = /\.[cm]?[jt]sx?$/i;

/** Where a subject's tools and requests come from, as they would be typed for the lab. */
export interface Sources {
  tools: string;
  cases?: string;
  /** Known ahead for a lesson, so that one that does not load is watched until it does. */
  file?: string;
}

export interface Loaded {
  /** What the drafts are kept under. */
  id: string;
  catalogue: Catalogue;
  cases: RoutingCase[];
  /** The tools' file. A live server has none. */
  file?: string;
  /** TOOLS, as the lab takes it. */
  source: string;
}

export interface Project {
  /** Changes whenever a file does. */
  stamp: string;
  /** The last version that loaded. With neither this nor a problem, it is a lesson with no tools. */
  loaded?: Loaded;
  problem?: Problem;
}

/** `isOpening` loads it again even if no file has changed: a live server has none to look at. */
export type CurrentProject = (isOpening?: boolean) => Promise<Project>;

function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** The same from whichever folder the paths were typed. A module's `#export` is part of it. */
function idOf(tools: string, file?: string, casesFile?: string): string {
  const [, exported] = tools.split('#');
  return hash([file ?? tools, exported, casesFile && resolve(casesFile)].join());
}

function stampOf(file: string): string {
  try {
    // A module's tools are often in the files beside it.
    const beside = SCRIPT.test(extname(file)) ? readdirSync(dirname(file)) : [];
    const scripts = beside.filter((name) => SCRIPT.test(name));
    const stats = [file, ...scripts.map((name) => join(dirname(file), name))].map((each) =>
      statSync(each, { throwIfNoEntry: false }),
    );
    return stats.map((each) => `${each?.mtimeMs} ${each?.size}`).join();
  } catch {
    return 'unreadable';
  }
}

function checkSize({ tools }: LoadedTools, cases: RoutingCase[]): void {
  if (tools.length <= MAX_TOOLS && cases.length <= MAX_REQUESTS) return;
  throw new InputError(
    `The Studio shows up to ${MAX_TOOLS} tools and ${MAX_REQUESTS} requests, and this is ${tools.length} and ${cases.length}.`,
    'Open a part of them, or use "toolschool lab", which takes more.',
  );
}

/**
 * Returns a function that gives the project as it is now, loading it again when a file has changed.
 * Looking at the files' times when asked works on every system, and however an editor saves.
 */
export function watchProject(sources: Sources): CurrentProject {
  const casesFile = sources.cases && pathAsTyped(sources.cases);
  let { file } = sources;
  let project: Project | undefined;
  let loadedAt = 0;
  let loading: Promise<Project> | undefined;
  const stampNow = (): string => hash([file, casesFile].map((f) => f && stampOf(f)).join());

  async function load(): Promise<Project> {
    // Taken first, so that a save during the load is not missed.
    let stamp = stampNow();
    try {
      const found = await loadTools(sources.tools);
      if (found.file !== file) {
        file = found.file;
        stamp = stampNow();
      }
      const { instructions, tools } = found;
      const cases = casesFile
        ? (readCases(casesFile, tools) as RoutingCase[])
        : (found.cases ?? []);
      checkSize(found, cases);
      const loaded = {
        id: idOf(sources.tools, file, casesFile),
        catalogue: { instructions, tools },
        cases,
        file: file && shortPath(file),
        source: sources.tools,
      };
      return { stamp, loaded };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (sources.file && error instanceof LessonWithoutTools) return { stamp };
      return { stamp, loaded: project?.loaded, problem: problemOf(error) };
    }
  }

  return async (isOpening) => {
    const isDue = isOpening && Date.now() - loadedAt > FRESH_MS;
    if (project?.stamp === stampNow() && !isDue) return project;
    loading ??= load().finally(() => {
      loading = undefined;
    });
    project = await loading;
    loadedAt = Date.now();
    return project;
  };
}
