import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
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
import { text } from 'node:stream/consumers';
import { courseRoot } from '../base/paths.ts';
import { lessonIds } from '../course/course.ts';

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface CourseCopy {
  root: string;
  read(path: string): string;
  write(path: string, content: string | Uint8Array): void;
  spawn(args: string[], env?: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams;
  run(args: string[], env?: NodeJS.ProcessEnv): Promise<Finished>;
  /** Runs Node itself in the copy. */
  node(args: string[], env?: NodeJS.ProcessEnv): Promise<Finished>;
  remove(): void;
}

/** The environment without the learner's own settings, so that no test reaches their model. */
export function cleanEnv(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const isSetting =
    /^(npm_|MODEL|OLLAMA_|GOOGLE_|GEMINI_|OPENAI_|ANTHROPIC_|TOOLSCHOOL_STATE|QUERY_TO_RUN|NO_COLOR|FORCE_COLOR)/i;
  const inherited = Object.entries(process.env).filter(([name]) => !isSetting.test(name));
  // The space counts as not set, and keeps the learner's .env from filling the setting in.
  return { ...Object.fromEntries(inherited), MODEL: 'offline', MODEL_TIMEOUT: ' ', ...extra };
}

export async function finished(child: ChildProcessWithoutNullStreams): Promise<Finished> {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

/** A learner's fresh checkout in a temporary folder: untouched starters, no progress, no `.env`. */
export function copyCourse(): CourseCopy {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tool school ')));
  const filter = (path: string): boolean =>
    !/^start$|\.(test|live|e2e)\.ts$/.test(basename(path)) ||
    /(finish|pristine)$/.test(dirname(path));
  for (const name of [
    'bin',
    'shared',
    'src',
    'scripts',
    'package.json',
    'tsconfig.json',
    'vitest.config.ts',
    ...lessonIds(),
  ]) {
    cpSync(join(courseRoot, name), join(root, name), { recursive: true, filter });
  }
  for (const id of lessonIds())
    cpSync(join(root, id, 'pristine'), join(root, id, 'start'), { recursive: true });
  symlinkSync(join(courseRoot, 'node_modules'), join(root, 'node_modules'), 'junction');

  const start: CourseCopy['spawn'] = (args, env) =>
    spawn(process.execPath, [join(root, 'bin', 'toolschool.js'), ...args], {
      cwd: root,
      env: cleanEnv(env),
    });
  return {
    root,
    read: (path) => readFileSync(join(root, path), 'utf8'),
    write(path, content) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    },
    spawn: start,
    run: (args, env) => finished(start(args, env)),
    node: (args, env) => finished(spawn(process.execPath, args, { cwd: root, env: cleanEnv(env) })),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }),
  };
}
