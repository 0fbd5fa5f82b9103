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
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { courseRoot, filesIn, InputError, textIn, waitFor } from '../../src/course/kit.ts';
import type * as versions from './versions.ts';

const TIME_LIMIT_SECONDS = 45;
const VITEST = join(courseRoot, 'node_modules', 'vitest', 'vitest.mjs');

/** Which guardedAsk the tests meet. */
export type Version = keyof typeof versions | 'yours';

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
  const fault = /(?:\[PARSE_ERROR\]|ERROR:) (.*)/.exec(text)?.[1];
  const place = /[\w.-]+\.ts:\d+/.exec(text)?.[0];
  return fault ? `${place} does not compile: ${fault}` : (text.split('\n')[0] ?? '');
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

/** A copy of the learner's tests, beside an `agent.ts` that is theirs except for guardedAsk. */
function prepareFolder(source: string, target: string, version: Version): void {
  const quotedUrl = (...path: string[]): string => JSON.stringify(pathToFileURL(join(...path)));
  mkdirSync(target);
  for (const file of filesIn(source)) {
    const text = textIn(source, file).replace(/(?<=from )(['"])(\.\.\/.+?)\1/g, (_all, _q, path) =>
      quotedUrl(source, path),
    );
    writeFileSync(join(target, file), text);
  }
  const yours = `export * from ${quotedUrl(source, 'agent.ts')};`;
  const swap = `export { ${version} as guardedAsk } from ${quotedUrl(courseRoot, 'f7/checks/versions.ts')};`;
  writeFileSync(join(target, 'agent.ts'), version === 'yours' ? yours : `${yours}\n${swap}`);
}

/** Failing tests are expected here, so the report counts and the exit status does not. */
async function runVitest(folder: string, signal: AbortSignal): Promise<FileReport[]> {
  const report = join(folder, 'report.json');
  const args = [VITEST, 'run', '--project=f7', '--reporter=json', `--outputFile=${report}`];
  const options = {
    cwd: courseRoot,
    env: { ...process.env, F7_TEST_FOLDER: folder },
    timeout: TIME_LIMIT_SECONDS * 1000,
    signal,
    killSignal: 'SIGKILL' as const,
  };
  const whyNoReport = await new Promise<string>((resolve) =>
    execFile(process.execPath, args, options, (error, _stdout, stderr) => {
      const lastWords = /^.*Error.*/m.exec(stderr)?.[0] ?? stderr.trim();
      resolve(
        error?.killed
          ? `Your tests did not finish within ${TIME_LIMIT_SECONDS} s.`
          : `vitest, which runs your tests, stopped early (${error?.signal ?? `exit status ${error?.code ?? 0}`}). ${firstLineOf(lastWords)}`,
      );
    }),
  );
  if (existsSync(report)) return JSON.parse(readFileSync(report, 'utf8')).testResults;
  throw new InputError(whyNoReport.trim(), 'Run them yourself to see why: npm run f7:test');
}

/** Runs a folder's tests against each version of guardedAsk, all in one vitest process. */
export async function runTests(folder: string, names: Version[]): Promise<Map<Version, TestRun>> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'toolschool-f7-')));
  const stop = new AbortController();
  // Also on exit, because a newer save ends a check that is under way.
  const cleanUp = (): void => {
    process.off('exit', cleanUp);
    stop.abort();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  process.on('exit', cleanUp);
  try {
    writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
    symlinkSync(join(courseRoot, 'node_modules'), join(scratch, 'node_modules'), 'junction');
    for (const version of names) prepareFolder(folder, join(scratch, version), version);
    const files = await waitFor(() => runVitest(scratch, stop.signal));
    const runOn = (version: Version): TestRun =>
      summarise(files.filter(({ name }) => basename(dirname(name)) === version));
    return new Map(names.map((version) => [version, runOn(version)]));
  } finally {
    cleanUp();
  }
}
