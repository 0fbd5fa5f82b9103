// The program that a child process runs. It waits for jobs, does them, and reports.
import { Worker } from 'node:worker_threads';
import { activity, waitFor } from '../activity.ts';
import { explainUncaught } from '../code-error.ts';
import { UserError } from '../errors.ts';
import { forwardOutput } from './forward-output.ts';
import { type FromChild, HEARTBEAT_MS, type Job, type ParentReply } from './messages.ts';

const [moduleUrl = '', role] = process.argv.slice(2);
const leadsGroup = role === 'leader';

function send(message: FromChild): void {
  // With no callback, a failed send is an uncaught error, which would be sent in its turn, for ever.
  process.send?.(message, () => {});
}

function sendError(error: unknown, job?: number): void {
  if (error instanceof UserError) {
    const { message, fix, exitStatus } = error;
    send({ job, type: 'error', message, fix, exitStatus });
  } else {
    const message = error instanceof Error ? (error.stack ?? '') : String(error);
    send({ job, type: 'error', message });
  }
}

let questionsAsked = 0;

/** Puts a question to the parent. The wait for its answer does not count against the time limit. */
function askParent(job: number, value: unknown): Promise<unknown> {
  const id = questionsAsked++;
  const answered = new Promise((resolve) => {
    process.on('message', function onAnswer(answer: ParentReply): void {
      if (answer.id !== id) return;
      process.off('message', onAnswer);
      resolve(answer.value);
    });
  });
  send({ job, type: 'ask', id, value });
  return waitFor(() => answered);
}

async function doJob({ job, name, input, wantsOutput }: Job): Promise<void> {
  if (wantsOutput) forwardOutput((text) => send({ job, type: 'output', text }));
  const emit = (value: unknown): void => send({ job, type: 'event', value });
  const ask = (value: unknown): Promise<unknown> => askParent(job, value);
  try {
    send({ job, type: 'result', value: await jobs[name](input, emit, ask) });
  } catch (error) {
    sendError(error, job);
  }
}

// Only a wait for a model counts as a sign of life, so code that hangs or spins falls silent.
let heartbeat: NodeJS.Timeout | undefined;
activity.on('waiting', (isWaiting) => {
  clearInterval(heartbeat);
  if (!isWaiting) return send({ type: 'working' });
  send({ type: 'alive' });
  heartbeat = setInterval(() => send({ type: 'alive' }), HEARTBEAT_MS);
});
activity.on('notice', (text) => send({ type: 'notice', text }));

// Ctrl-C reaches every process on the terminal. The parent decides whether this one should end.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());
// A parent that was killed cannot end what this process started.
if (leadsGroup) process.on('exit', () => process.kill(-process.pid, 'SIGTERM'));
// The parent may have gone while this process was still loading.
if (!process.connected) process.exit();
process.on('uncaughtException', (error) => sendError(explainUncaught(error)));
process.on('message', (message: Job | ParentReply) => {
  if ('job' in message) doJob(message);
});

new Worker(new URL('./watch-parent.js', import.meta.url), {
  workerData: { parent: process.ppid, victim: leadsGroup ? -process.pid : process.pid },
  // It needs no TypeScript, and loading that would cost more than all the rest.
  execArgv: [],
  env: {},
}).unref();

const jobs = await import(moduleUrl);
send({ type: 'ready' });
