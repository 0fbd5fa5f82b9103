import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { InputError, UserError } from '../../base/errors.ts';
import { shortPath } from '../../base/paths.ts';
import { pathAsTyped } from '../../base/workspace.ts';
import type { CaseFile } from '../../cases/case.ts';
import { readCaseFile } from '../../cases/read-cases.ts';
import { findLesson, LessonWithoutTools } from '../../course/lesson-tools.ts';
import { type LabTool, type OpenTools, openTools } from '../../tools/load-tools.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import { type Problem, problemOf } from './endpoint.ts';

export const MAX_TOOLS = 500;
export const MAX_REQUESTS = 1000;
const FRESH_MS = 3000;
const SCRIPT = /\.[cm]?[jt]sx?$/i;

/** Where a subject's tools and requests come from, as they would be typed for the lab. */
export interface Sources {
  tools: string[];
  cases?: string;
  /** Known ahead for a lesson, so that one that does not load is watched until it does. */
  file?: string;
}

export interface Loaded extends CaseFile {
  /** What the drafts are kept under. */
  id: string;
  /** The same for these tools with any case file. */
  toolsId: string;
  /** Where else drafts of these tools may be: under version 1's id, or that of one source alone. */
  formerIds: string[];
  catalogue: Catalogue;
  /** An agent offers these only after a search, and a task may expect them. */
  deferredTools: LabTool[];
  /** Changes whenever the tools' own files do. */
  codeStamp: string;
  /** The tools' file. A live server has none, and nor have several sources together. */
  file?: string;
  casesFile?: string;
  /** TOOLS, as the lab takes it. */
  sources: string[];
  /** Tools that were left out, and how a request from here differs from the agent's own. */
  notices: string[];
}

export interface Project {
  /** Changes whenever a file does. */
  stamp: string;
  /** The last version that loaded. With neither this nor a problem, it is a lesson with no tools. */
  loaded?: Loaded;
  problem?: Problem;
}

export interface WatchedProject {
  /** `isOpening` loads it again even if no file has changed: a live server has none to look at. */
  current(isOpening?: boolean): Promise<Project>;
  /** The last tools that loaded, with their agent's settings and their own schemas. */
  open(): OpenTools | undefined;
  /** The same with the agent's own loop and model, which a lesson keeps only once they are needed. */
  withCode(): Promise<OpenTools | undefined>;
  /** Keeps that code's process alive until `work` is done, even if a save replaces it meanwhile. */
  whileOpen<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): void;
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** A file's are the same from whichever folder it was typed. A server is known by the folder too. */
function idsOf(
  tools: string,
  file?: string,
  casesFile?: string,
): Pick<Loaded, 'id' | 'toolsId' | 'formerIds'> {
  const [, exported] = tools.split('#');
  const idsFor = (source: string): string[] =>
    [casesFile && resolve(casesFile), undefined].map((each) =>
      hash([source, exported, each].join()),
    );
  const [id = '', toolsId = ''] = idsFor(file ?? `${tools} in ${typedFrom()}`);
  return { id, toolsId, formerIds: idsFor(file ?? tools) };
}

function idsOfSeveral(
  tools: string[],
  files: string[],
  casesFile?: string,
): ReturnType<typeof idsOf> {
  const alone = [
    ...files.map((file) => idsOf(file, file, casesFile)),
    ...tools.map((each) => idsOf(each, undefined, casesFile)),
  ];
  const formerIds = alone.flatMap(({ id, toolsId }) => [id, toolsId]);
  return { ...idsOf(tools.join(), undefined, casesFile), formerIds };
}

/** The folder in which the command was typed. */
export function typedFrom(): string {
  return process.env.INIT_CWD || process.cwd();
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

function checkSize({ tools }: Catalogue, { cases }: CaseFile): void {
  if (tools.length <= MAX_TOOLS && cases.length <= MAX_REQUESTS) return;
  throw new InputError(
    `The Studio shows up to ${MAX_TOOLS} tools and ${MAX_REQUESTS} requests, and this is ${tools.length} and ${cases.length}.`,
    'Open a part of them, or use "toolschool lab", which takes more.',
  );
}

function describe(sources: Sources, open: OpenTools, casesFile?: string): Loaded {
  const { instructions, tools, deferredTools = [], files = [], faults = [], caveats = [] } = open;
  const [source = '', ...others] = sources.tools;
  const file = others.length > 0 ? undefined : open.file;
  const caseFile: CaseFile = casesFile
    ? readCaseFile(casesFile, [...tools, ...deferredTools])
    : { cases: open.cases ?? [] };
  checkSize(open, caseFile);
  return {
    ...caseFile,
    ...(others.length > 0
      ? idsOfSeveral(sources.tools, files, casesFile)
      : idsOf(source, file, casesFile)),
    catalogue: { instructions, tools },
    deferredTools,
    codeStamp: hash(files.map(stampOf).join()),
    file: file && shortPath(file),
    casesFile: casesFile && shortPath(casesFile),
    sources: sources.tools,
    notices: [...faults.map(({ reason, mend }) => `${reason} ${mend}`), ...caveats],
  };
}

/**
 * Loads the project again when a file has changed. Looking at the files' times when asked works on
 * every system, and however an editor saves.
 */
export function watchProject(sources: Sources): WatchedProject {
  const casesFile = sources.cases && pathAsTyped(sources.cases);
  let files = sources.file ? [sources.file] : [];
  let project: Project | undefined;
  let open: OpenTools | undefined;
  let loadedAt = 0;
  let keepsCode = !sources.file;
  let loading: Promise<Project> | undefined;
  const users = new Set<Promise<unknown>>();
  const stampNow = (): string => hash([...files, casesFile].map((f) => f && stampOf(f)).join());

  async function load(): Promise<Project> {
    // Taken first, so that a save during the load is not missed.
    let stamp = stampNow();
    let found: OpenTools | undefined;
    try {
      found = await openTools(sources.tools, findLesson);
      if (found.files && found.files.join() !== files.join()) {
        files = found.files;
        stamp = stampNow();
      }
      const loaded = describe(sources, found, casesFile);
      // A process for each lesson that was visited would add up, and JSON Schema says all that theirs do.
      keepsCode ||= Boolean(found.loop?.shapesFirstCall);
      if (!keepsCode)
        open = { ...found, validators: new Map(), handlers: undefined, loop: undefined };
      else [open, found] = [found, open];
      return { stamp, loaded };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (sources.file && error instanceof LessonWithoutTools) return { stamp };
      return { stamp, loaded: project?.loaded, problem: problemOf(error) };
    } finally {
      const unneeded = found;
      Promise.allSettled(users).then(() => unneeded?.close());
    }
  }

  async function current(isDue = false): Promise<Project> {
    if (project?.stamp === stampNow() && !isDue) return project;
    loading ??= load().finally(() => {
      loading = undefined;
    });
    project = await loading;
    loadedAt = Date.now();
    return project;
  }

  return {
    current: (isOpening) => current(isOpening && Date.now() - loadedAt > FRESH_MS),
    open: () => open,
    async withCode() {
      const isDue = !keepsCode;
      keepsCode = true;
      await loading;
      await current(isDue);
      return open;
    },
    whileOpen(work) {
      const working = work();
      users.add(working);
      return working.finally(() => users.delete(working));
    },
    close: () => open?.close(),
  };
}
