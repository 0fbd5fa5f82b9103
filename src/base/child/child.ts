import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { activity } from '../activity.ts';
import { InputError, UserError } from '../errors.ts';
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
  /** Answers the job's `ask(question)`. */
  onAsk?(question: unknown): Promise<unknown>;
  signal?: AbortSignal;
  /** How long the child may go without progress. Time spent waiting for a model does not count. */
  silenceLimitSeconds?: number;
}

export interface Child {
  /** Calls an export of the module with `(input, emit, ask)`. A child does one job and then ends. */
  run<Result, Event = never>(
    name: string,
    input: unknown,
    options?: JobOptions<Event>,
  ): Promise<Result>;
  kill(): void;
}

/**
 * A process for work that loads a person's code, which may loop, hang or exit. It begins loading
 * the module at once, so a child that is started early answers sooner.
 */
export function startChild(module: URL, { env, endsDescendants }: ChildOptions = {}): Child {
  const leadsGroup = endsDescendants && process.platform !== 'win32';
  const main = fileURLToPath(new URL(`./main${extname(import.meta.url)}`, import.meta.url));
  const child = fork(main, [module.href], {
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
  const closed = new Promise<number | null>((resolve) => child.once('close', resolve));
  let lastHeartbeat = 0;
  const kill = (): void => {
    process.off('exit', kill);
    // A child that is only waiting exits by itself on a disconnect, and cleans up as it goes.
    const isWaiting = child.connected && Date.now() - lastHeartbeat < 2 * HEARTBEAT_MS;
    if (isWaiting) child.disconnect();
    else child.kill('SIGKILL');
    if (leadsGroup && child.pid) endGroup(child.pid);
  };
  process.on('exit', kill);

  function run<Result, Event>(
    name: string,
    input: unknown,
    options: JobOptions<Event> = {},
  ): Promise<Result> {
    const { onEvent, onAsk, signal, silenceLimitSeconds = SILENCE_LIMIT_SECONDS } = options;
    let watchdog: NodeJS.Timeout | undefined;
    let isOver = false;
    const done = new Promise<Result>((resolve, reject) => {
      const onMessage = (message: FromChild): void => {
        watchdog?.refresh();
        lastHeartbeat = message.type === 'alive' ? Date.now() : 0;
        if (message.type === 'notice') activity.emit('notice', message.text);
        if (message.type === 'event') onEvent?.(message.value as Event);
        if (message.type === 'ask') {
          const { id } = message;
          const answer = (value: unknown): boolean =>
            child.send({ id, value } satisfies ParentReply, () => {});
          onAsk?.(message.value).then(answer, reject);
        }
        if (message.type === 'result') resolve(message.value as Result);
        if (message.type === 'error') {
          const { message: cause, fix, exitStatus } = message;
          reject(fix && exitStatus ? new UserError(cause, fix, exitStatus) : new Error(cause));
        }
      };
      const onSilence = (): void =>
        reject(
          new InputError(
            `Your code made no progress for ${silenceLimitSeconds} s, so it was stopped.`,
            'Look for an endless loop, or an await that never finishes.',
          ),
        );
      if (signal?.aborted) reject(signal.reason);
      signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
      closed.then((status) =>
        reject(
          new InputError(
            `Your code ended its process (status ${status}) before the work was done. ${stderr}`.trim(),
            'Look for a call to process.exit.',
          ),
        ),
      );
      ready.then(() => {
        if (isOver) return;
        watchdog = setTimeout(onSilence, silenceLimitSeconds * 1000);
        child.on('message', onMessage);
        child.send({ url: module.href, name, input } satisfies Job, () => {});
      });
    });
    return done.finally(() => {
      isOver = true;
      clearTimeout(watchdog);
      kill();
    });
  }

  return { run, kill };
}
