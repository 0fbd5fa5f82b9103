import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { waitFor } from '../../src/base/activity.ts';
import { InputError } from '../../src/base/errors.ts';
import { courseRoot } from '../../src/base/paths.ts';
import { filesIn, textIn } from '../../src/lesson/starter.ts';
import type * as gates from './gates.ts';

const TIME_LIMIT_SECONDS = 45;
const GATES_FILE = join(courseRoot, 'f7', 'checks', 'gates.ts');

export type GateName = keyof typeof gates | 'yours';

export interface TestRun {
  passed: number;
  /** The first line of each failure. */
  failures: string[];
}

interface FileReport {
  name: string;
  message: string;
  assertionResults: { title: string; status: string; failureMessages: string[] }[];
}

/** A file that does not compile has its place and its fault further down. */
function firstLineOf(failure: string): string {
  const text = stripVTControlCharacters(failure);
  const [, fault, place] = /\[PARSE_ERROR\] (.*)\n.*?([\w.-]+\.ts:\d+)/.exec(text) ?? [];
  return place ? `${place} does not compile: ${fault}` : (text.split('\n')[0] ?? '');
}

function summarise(files: FileReport[]): TestRun {
  const tests = files.flatMap(({ assertionResults }) => assertionResults);
  const failures = [
    ...files.flatMap(({ message }) => message || []),
    ...tests
      .filter(({ status }) => status === 'failed')
      .map(({ title, failureMessages }) => `"${title}": ${failureMessages[0]}`),
  ];
  return {
    passed: tests.filter(({ status }) => status === 'passed').length,
    failures: failures.map(firstLineOf),
  };
}

/** A copy of the learner's tests, beside an `agent.ts` that is theirs except for the gate. */
function prepareFolder(source: string, target: string, gate: GateName): void {
  const pathTo = (file: string): string => relative(target, file).replaceAll('\\', '/');
  mkdirSync(target);
  for (const file of filesIn(source)) {
    const text = textIn(source, file).replace(/(?<=from ['"])\.\.\/[^'"]+/g, (path) =>
      pathTo(join(source, path)),
    );
    writeFileSync(join(target, file), text);
  }
  const yours = `export * from ${JSON.stringify(pathTo(join(source, 'agent.ts')))};`;
  const swap = `export { ${gate} as guardedAsk } from ${JSON.stringify(pathTo(GATES_FILE))};`;
  writeFileSync(join(target, 'agent.ts'), gate === 'yours' ? yours : `${yours}\n${swap}`);
}

function runVitest(folder: string, reportFile: string, signal: AbortSignal): Promise<void> {
  const vitest = join(
    dirname(createRequire(import.meta.url).resolve('vitest/package.json')),
    'vitest.mjs',
  );
  const args = [vitest, 'run', '--project=f7', '--reporter=json', `--outputFile=${reportFile}`];
  const options = {
    cwd: courseRoot,
    env: { ...process.env, F7_TEST_FOLDER: folder },
    timeout: TIME_LIMIT_SECONDS * 1000,
    signal,
    killSignal: 'SIGKILL' as const,
  };
  // Failing tests are expected here, so the report counts and the exit status does not.
  return new Promise((resolve) => execFile(process.execPath, args, options, () => resolve()));
}

/** Runs a folder's tests against each gate, all in one vitest process. */
export async function runTests(folder: string, names: GateName[]): Promise<Map<GateName, TestRun>> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'toolschool-f7-')));
  const reportFile = join(scratch, 'report.json');
  const stop = new AbortController();
  // Also on exit, because a newer save ends a check that is under way.
  const cleanUp = (): void => {
    process.off('exit', cleanUp);
    stop.abort();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  process.on('exit', cleanUp);
  try {
    symlinkSync(join(courseRoot, 'node_modules'), join(scratch, 'node_modules'), 'junction');
    for (const gate of names) prepareFolder(folder, join(scratch, gate), gate);
    await waitFor(() => runVitest(scratch, reportFile, stop.signal));
    if (!existsSync(reportFile)) {
      throw new InputError(
        `Your tests did not finish within ${TIME_LIMIT_SECONDS} s.`,
        'Run them yourself to see why: npm run f7:test',
      );
    }
    const files: FileReport[] = JSON.parse(readFileSync(reportFile, 'utf8')).testResults;
    return new Map(
      names.map((gate) => [
        gate,
        summarise(files.filter(({ name }) => basename(dirname(name)) === gate)),
      ]),
    );
  } finally {
    cleanUp();
  }
}
