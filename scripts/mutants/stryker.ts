// Stryker's mutators, applied to the lines that a solution adds to its starter.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { structuredPatch } from 'diff';
import { stateFolder } from '../../src/base/paths.ts';
import { filesIn, textIn } from '../../src/course/starter.ts';

export interface Mutant {
  file: string;
  line: number;
  /** What was there and what took its place. It stays the same when lines move. */
  change: string;
  text: string;
}

interface Position {
  line: number;
  column: number;
}

interface Instrumented {
  mutants: { replacement: string; location: { start: Position; end: Position } }[];
}

const PACKAGE = '@stryker-mutator/instrumenter';
const VERSION = '9.0.1';

/** It is large and only authors need it, so it is installed here and not by `npm ci`. */
async function instrument(name: string, content: string): Promise<Instrumented> {
  const folder = join(stateFolder, `stryker-${VERSION}`);
  if (!existsSync(join(folder, 'node_modules', PACKAGE))) {
    mkdirSync(folder, { recursive: true });
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${PACKAGE}@${VERSION}`, {
      cwd: folder,
    });
  }
  const { Instrumenter } = await import(
    pathToFileURL(join(folder, 'node_modules', PACKAGE, 'dist/src/index.js')).href
  );
  const silent = { debug() {}, info() {}, isDebugEnabled: () => false };
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return new Instrumenter(silent).instrument([{ name, content, mutate: true }], options);
}

function addedLines(before: string, after: string): number[] {
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 0 });
  return hunks.flatMap(({ newStart, newLines }) =>
    Array.from({ length: newLines }, (_, at) => newStart + at),
  );
}

const brief = (code: string): string => code.replace(/\s+/g, ' ').slice(0, 60).trim();

export async function mutantsOf(lessonFolder: string): Promise<Mutant[]> {
  const [starter, solution] = [join(lessonFolder, 'pristine'), join(lessonFolder, 'finish')];
  const found: Mutant[] = [];
  for (const file of filesIn(solution).filter((name) => /(?<!\.test)\.ts$/.test(name))) {
    const source = textIn(solution, file);
    const added = addedLines(textIn(starter, file), source);
    const offsetOf = ({ line, column }: Position): number =>
      source.split('\n', line).reduce((sum, text) => sum + text.length + 1, column);
    for (const { replacement, location } of (await instrument(file, source)).mutants) {
      const line = location.start.line + 1;
      if (!added.includes(line)) continue;
      const [start, end] = [offsetOf(location.start), offsetOf(location.end)];
      const change = `${brief(source.slice(start, end))} → ${brief(replacement)}`;
      // An expression keeps its place among the operators around it.
      const put = /^(\{|""|``|case |default)/.test(replacement) ? replacement : `(${replacement})`;
      found.push({ file, line, change, text: source.slice(0, start) + put + source.slice(end) });
    }
  }
  return found;
}
