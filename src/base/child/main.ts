// The program that a child process runs. It waits for jobs, does them, and reports.
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { activity, waitFor } from '../activity.ts';
import { explainUncaught } from '../code-error.ts';
import { UserError } from '../errors.ts';
import { forwardOutput } from './forward-output.ts';
import {
  type ChildFunctions,
  type Failure,
  HEARTBEAT_MS,
  type ParentFunctions,
} from './messages.ts';

const [moduleUrl = '', role] = process.argv.slice(2);
const leadsGroup = role === 'leader';

function failureOf(error: unknown): Failure {
  if (error instanceof UserError)
    return { message: error.message, fix: error.fix, exitStatus: error.exitStatus };
  return { message: error instanceof Error ? (error.stack ?? '') : String(error) };
}

const run: ChildFunctions['run'] = async ({ job, name, input, wantsOutput }) => {
  if (wantsOutput) forwardOutput((text) => parent.output(job, text));
  const emit = (value: unknown): void => void parent.event(job, value);
  // The wait for the parent's answer does not count against the time limit.
  const ask = (value: unknown): Promise<unknown> => waitFor(() => parent.ask(job, { value }));
  try {
    return await jobs[name](input, emit, ask);
  } catch (error) {
    throw failureOf(error);
  }
};

const parent = createBirpc<ParentFunctions, ChildFunctions>(
  { run },
  {
    // With no callback, a failed send is an uncaught error, which would be sent in its turn, for ever.
    post: (message) => process.send?.(message, () => {}),
    on: (receive) => void process.on('message', receive),
    eventNames: ['ready', 'alive', 'notice', 'output', 'event', 'crash'],
    timeout: -1,
  },
);

// Only a wait for a model counts as a sign of life, so code that hangs or spins falls silent.
let heartbeat: NodeJS.Timeout | undefined;
activity.on('waiting', (isWaiting) => {
  clearInterval(heartbeat);
  parent.alive(isWaiting);
  if (isWaiting) heartbeat = setInterval(() => parent.alive(true), HEARTBEAT_MS);
});
activity.on('notice', (text) => parent.notice(text));

// Ctrl-C reaches every process on the terminal. The parent decides whether this one should end.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());
// A parent that was killed cannot end what this process started.
if (leadsGroup) process.on('exit', () => process.kill(-process.pid, 'SIGTERM'));
// The parent may have gone while this process was still loading.
if (!process.connected) process.exit();
process.on('uncaughtException', (error) => parent.crash(failureOf(explainUncaught(error))));

new Worker(new URL('./watch-parent.js', import.meta.url), {
  workerData: { parent: process.ppid, victim: leadsGroup ? -process.pid : process.pid },
  // It needs no TypeScript, and loading that would cost more than all the rest.
  execArgv: [],
  env: {},
}).unref();

const jobs = await import(moduleUrl);
parent.ready();
