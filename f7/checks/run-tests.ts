import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { waitFor } from '../../src/base/activity.ts';
import { InputError } from '../../src/base/errors.ts';
import { filesIn } from '../../src/lesson/starter.ts';
import type * as gates from './gates.ts';

const TIME_LIMIT_SECONDS = 45;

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
  mkdirSync(target);
  for (const file of filesIn(source)) cpSync(join(source, file), join(target, file));
  const swap = gate === 'yours' ? '' : `export { ${gate} as guardedAsk } from './gates.ts';`;
  writeFileSync(
    join(target, 'agent.ts'),
    `export * from '../${basename(source)}/agent.ts';\n${swap}`,
  );
}

function runVitest(
  lessonFolder: string,
  folders: string,
  reportFile: string,
  signal: AbortSignal,
): Promise<void> {
  const vitest = join(
    dirname(createRequire(import.meta.url).resolve('vitest/package.json')),
    'vitest.mjs',
  );
  const args = [
    vitest,
    'run',
    '--config',
    join(lessonFolder, 'vitest.config.ts'),
    '--reporter=json',
    `--outputFile=${reportFile}`,
  ];
  const options = {
    env: { ...process.env, F7_TEST_FOLDERS: folders },
    timeout: TIME_LIMIT_SECONDS * 1000,
    signal,
    killSignal: 'SIGKILL' as const,
  };
  // Failing tests are expected here, so the report counts and the exit status does not.
  return new Promise((resolve) => execFile(process.execPath, args, options, () => resolve()));
}

/** Runs a folder's tests against each gate, all in one vitest process. */
export async function runTests(folder: string, names: GateName[]): Promise<Map<GateName, TestRun>> {
  const lessonFolder = dirname(folder);
  const prefix = `.try-${crypto.randomUUID().slice(0, 8)}`;
  const folderOf = (gate: GateName): string => join(lessonFolder, `${prefix}-${gate}`);
  const reportFile = join(folderOf('yours'), 'report.json');
  const stop = new AbortController();
  // Also on exit, because a newer save ends a check that is under way.
  const cleanUp = (): void => {
    process.off('exit', cleanUp);
    stop.abort();
    for (const gate of names)
      rmSync(folderOf(gate), { recursive: true, force: true, maxRetries: 3 });
  };
  process.on('exit', cleanUp);
  try {
    for (const gate of names) prepareFolder(folder, folderOf(gate), gate);
    await waitFor(() => runVitest(lessonFolder, `${prefix}-*`, reportFile, stop.signal));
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
        summarise(files.filter(({ name }) => name.includes(`${prefix}-${gate}`))),
      ]),
    );
  } finally {
    cleanUp();
  }
}
