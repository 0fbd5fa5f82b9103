// The program that a child process runs. It waits for one job, does it, and reports.
import { activity, waitFor } from '../activity.ts';
import { explainUncaught } from '../code-error.ts';
import { UserError } from '../errors.ts';
import { type FromChild, HEARTBEAT_MS, type Job, type ParentReply } from './messages.ts';

function send(message: FromChild): void {
  process.send?.(message);
}

function sendError(error: unknown): void {
  if (error instanceof UserError) {
    send({ type: 'error', message: error.message, fix: error.fix, exitStatus: error.exitStatus });
  } else {
    send({ type: 'error', message: error instanceof Error ? (error.stack ?? '') : String(error) });
  }
}

let questionsAsked = 0;

/** Puts a question to the parent. The wait for its answer does not count against the time limit. */
function ask(value: unknown): Promise<unknown> {
  const id = questionsAsked++;
  const answered = new Promise((resolve) => {
    process.on('message', function onAnswer(answer: ParentReply): void {
      if (answer.id !== id) return;
      process.off('message', onAnswer);
      resolve(answer.value);
    });
  });
  send({ type: 'ask', id, value });
  return waitFor(() => answered);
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
process.on('uncaughtException', (error) => {
  sendError(explainUncaught(error));
});
process.once('message', async ({ url, name, input }: Job) => {
  try {
    const emit = (value: unknown): void => send({ type: 'event', value });
    send({ type: 'result', value: await (await import(url))[name](input, emit, ask) });
  } catch (error) {
    sendError(error);
  }
});

await Promise.all(process.argv.slice(2).map((url) => import(url)));
send({ type: 'ready' });
