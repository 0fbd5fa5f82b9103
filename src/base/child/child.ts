import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { activity } from '../activity.ts';
import { EXIT, InputError, UserError } from '../errors.ts';
import { withoutKeys } from '../settings.ts';
import { endGroup } from './end-group.ts';
import { type FromChild, HEARTBEAT_MS, type Job, type ParentReply } from './messages.ts';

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
  const jobs = new Map<number, (message: FromChild) => void>();
  let jobsStarted = 0;
  let lastHeartbeat = 0;
  let farewell: FromChild | undefined;

  function deliver(message: FromChild): void {
    if (message.job !== undefined) jobs.get(message.job)?.(message);
    else for (const onMessage of jobs.values()) onMessage(message);
  }
  child.on('message', (message: FromChild) => {
    lastHeartbeat = message.type === 'alive' ? Date.now() : 0;
    if (message.type === 'notice') activity.emit('notice', message.text);
    deliver(message);
  });
  child.once('close', (status) => {
    farewell = {
      type: 'error',
      message:
        `Your code ended its process (status ${status}) before the work was done. ${stderr}`.trim(),
      fix: 'Look for a call to process.exit.',
      exitStatus: EXIT.badInput,
    };
    deliver(farewell);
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
    const { onEvent, onOutput, onAsk, signal } = options;
    const { silenceLimitSeconds = SILENCE_LIMIT_SECONDS } = options;
    const job = jobsStarted++;
    const send = (message: Job | ParentReply): boolean => child.send(message, () => {});
    let watchdog: NodeJS.Timeout | undefined;
    let onAbort = (): void => {};
    const done = new Promise<Result>((resolve, reject) => {
      jobs.set(job, (message) => {
        // Printing is no progress: an endless loop may print.
        if (message.type === 'output') return onOutput?.(withoutKeys(message.text));
        watchdog?.refresh();
        if (message.type === 'event') onEvent?.(message.value as Event);
        if (message.type === 'ask')
          onAsk?.(message.value).then((value) => send({ id: message.id, value }), reject);
        if (message.type === 'result') resolve(message.value as Result);
        if (message.type === 'error') {
          const { message: cause, fix, exitStatus } = message;
          reject(fix && exitStatus ? new UserError(cause, fix, exitStatus) : new Error(cause));
        }
      });
      onAbort = () => reject(signal?.reason);
      if (signal?.aborted) onAbort();
      signal?.addEventListener('abort', onAbort);
      if (farewell) deliver(farewell);
      ready.then(() => {
        if (!jobs.has(job)) return;
        const onSilence = (): void => reject(noProgress(silenceLimitSeconds));
        watchdog = setTimeout(onSilence, silenceLimitSeconds * 1000);
        send({ job, name, input, wantsOutput: Boolean(onOutput) });
      });
    });
    return done.finally(() => {
      jobs.delete(job);
      clearTimeout(watchdog);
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
