import { activity } from '../../base/activity.ts';
import { explainUncaught } from '../../base/code-error.ts';
import { InputError } from '../../base/errors.ts';
import {
  attachTerminal,
  exitInterrupted,
  isLeaving,
  leave,
  reportError,
} from '../../views/terminal/output.ts';

function onUncaught(error: unknown): void {
  leave(reportError(explainUncaught(error)));
}

/** A lesson run has the learner's code in its own process. This covers what no `catch` can. */
export async function guarded(run: () => Promise<number>): Promise<number> {
  if (process.listeners('uncaughtException').includes(onUncaught)) return run();
  attachTerminal();
  // What the learner logs must not land inside the JSON.
  if (process.argv.includes('--json')) globalThis.console = new console.Console(process.stderr);

  // A handler cannot run during an endless loop, so Ctrl-C has one only while a model has the turn.
  process.off('SIGINT', exitInterrupted);
  activity.on('waiting', (isWaiting) =>
    process[isWaiting ? 'on' : 'off']('SIGINT', exitInterrupted),
  );
  process.on('uncaughtException', onUncaught);

  const onIdle = (): void =>
    leave(
      reportError(
        new InputError(
          'Your code awaits something that never finishes.',
          'Look for a promise that nothing resolves.',
        ),
      ),
    );
  const onExit = (status: number): void => {
    const cause = `Your code ended its process (status ${status}) before the run was over.`;
    if (isLeaving()) return;
    process.exitCode = reportError(new InputError(cause, 'Look for a call to process.exit.'));
  };
  process.on('beforeExit', onIdle).on('exit', onExit);
  return run().finally(() => process.off('beforeExit', onIdle).off('exit', onExit));
}
