import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createBirpc } from 'birpc';
import { activity } from '../activity.ts';
import { InputError, UserError } from '../errors.ts';
import { withoutKeys } from '../settings.ts';
import { endGroup } from './end-group.ts';
import {
  type ChildFunctions,
  type Failure,
  HEARTBEAT_MS,
  type ParentFunctions,
} from './messages.ts';

const SILENCE_LIMIT_SECONDS = 15;

export interface ChildOptions {
  env?: NodeJS.ProcessEnv;
  /** Whatever the child starts ends with it, even through a wrapper such as npx. */
  endsDescendants?: boolean;
}

export interface JobOptions<Event> {
  onEvent?: (event: Event) => void;
  /** Gets what the job prints, as with `console.log`, in order with its events. */
  onOutput?: (text: string) => void;
  /** Answers the job's `ask(question)`. */
  onAsk?(question: unknown): Promise<unknown>;
  signal?: AbortSignal;
  /** How long the child may go without progress. Time spent waiting for a model does not count. */
  silenceLimitSeconds?: number;
}

type RunJob = <Result, Event = never>(
  name: string,
  input: unknown,
  options?: JobOptions<Event>,
) => Promise<Result>;

export interface Child {
  /** Calls an export of the module with `(input, emit, ask)`, and then ends the child. */
  run: RunJob;
  /** The same, but the child stays for more, until `kill`. Calls may overlap. */
  call: RunJob;
  kill(): void;
}

interface RunningJob extends JobOptions<never> {
  watchdog?: NodeJS.Timeout;
  fail(error: unknown): void;
}

function errorOf({ message, fix, exitStatus }: Failure): Error {
  return fix && exitStatus ? new UserError(message, fix, exitStatus) : new Error(message);
}

function noProgress(seconds: number): InputError {
  return new InputError(
    `Your code made no progress for ${seconds} s, so it was stopped.`,
    'Look for an endless loop, or an await that never finishes.',
  );
}

/**
 * A process for work that loads a person's code, which may loop, hang or exit. It begins loading
 * the module at once, so a child that is started early answers sooner.
 */
export function startChild(module: URL, { env, endsDescendants }: ChildOptions = {}): Child {
  const leadsGroup = endsDescendants && process.platform !== 'win32';
  const main = fileURLToPath(new URL(`./main${extname(import.meta.url)}`, import.meta.url));
  const child = fork(main, [module.href, leadsGroup ? 'leader' : 'member'], {
    execArgv: ['--import', new URL('./preload.js', import.meta.url).href],
    env: { ...process.env, ...env },
    detached: leadsGroup,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr?.on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-2000);
  });
  const ready = new Promise((resolve) => child.once('message', resolve));
  const jobs = new Map<number, RunningJob>();
  let jobsStarted = 0;
  let lastHeartbeat = 0;
  let farewell: Error | undefined;

  function failAll(error: Error): void {
    for (const job of jobs.values()) job.fail(error);
  }
  function noteProgress(isWaiting = false): void {
    lastHeartbeat = isWaiting ? Date.now() : 0;
    for (const job of jobs.values()) job.watchdog?.refresh();
  }
  const rpc = createBirpc<ChildFunctions, ParentFunctions>(
    {
      ready() {},
      alive: noteProgress,
      notice: (text) => void activity.emit('notice', text),
      // Printing is no progress: an endless loop may print.
      output: (job, text) => jobs.get(job)?.onOutput?.(withoutKeys(text)),
      event(job, value) {
        noteProgress();
        jobs.get(job)?.onEvent?.(value as never);
      },
      ask: (job, { value }) =>
        new Promise((answer) => jobs.get(job)?.onAsk?.(value).then(answer, jobs.get(job)?.fail)),
      crash: (failure) => failAll(errorOf(failure)),
    },
    {
      post: (message) => child.send(message, () => {}),
      on: (receive) => void child.on('message', receive),
      timeout: -1,
    },
  );
  child.once('close', (status) => {
    farewell = new InputError(
      `Your code ended its process (status ${status}) before the work was done. ${stderr}`.trim(),
      'Look for a call to process.exit.',
    );
    failAll(farewell);
  });

  function kill(): void {
    process.off('exit', kill);
    // A child that is only waiting exits by itself on a disconnect, and cleans up as it goes.
    const isWaiting = child.connected && Date.now() - lastHeartbeat < 2 * HEARTBEAT_MS;
    if (isWaiting) child.disconnect();
    else child.kill('SIGKILL');
    if (leadsGroup && child.pid) endGroup(child.pid);
  }
  process.on('exit', kill);

  function call<Result, Event>(
    name: string,
    input: unknown,
    options: JobOptions<Event> = {},
  ): Promise<Result> {
    const { onOutput, signal, silenceLimitSeconds = SILENCE_LIMIT_SECONDS } = options;
    const job = jobsStarted++;
    const onAbort = (): void => jobs.get(job)?.fail(signal?.reason);
    const done = new Promise<Result>((resolve, fail) => {
      const running: RunningJob = { ...options, fail };
      jobs.set(job, running);
      if (signal?.aborted) onAbort();
      signal?.addEventListener('abort', onAbort);
      if (farewell) fail(farewell);
      ready.then(() => {
        if (!jobs.has(job)) return;
        const onSilence = (): void => fail(noProgress(silenceLimitSeconds));
        running.watchdog = setTimeout(onSilence, silenceLimitSeconds * 1000);
        rpc.run({ job, name, input, wantsOutput: Boolean(onOutput) }).then(
          (result) => resolve(result as Result),
          (failure) => fail(errorOf(failure)),
        );
      });
    });
    return done.finally(() => {
      clearTimeout(jobs.get(job)?.watchdog);
      jobs.delete(job);
      signal?.removeEventListener('abort', onAbort);
    });
  }

  return {
    call,
    run: <Result, Event>(name: string, input: unknown, options?: JobOptions<Event>) =>
      call<Result, Event>(name, input, options).finally(kill),
    kill,
  };
}
