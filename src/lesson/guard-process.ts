import { activity } from '../base/activity.ts';
import { explainUncaught } from '../base/code-error.ts';
import { InputError } from '../base/errors.ts';
import { attachTerminal, exitInterrupted, reportError } from '../views/terminal/output.ts';

let isGuarded = false;

/** A lesson run has the learner's code in its own process. This covers what no `catch` can. */
export function guardProcess(): void {
  if (isGuarded) return;
  isGuarded = true;
  attachTerminal();
  // What the learner logs must not land inside the JSON.
  if (process.argv.includes('--json')) globalThis.console = new console.Console(process.stderr);

  // A handler cannot run during an endless loop, so Ctrl-C has one only while a model has the turn.
  process.off('SIGINT', exitInterrupted);
  activity.on('waiting', (isWaiting) =>
    process[isWaiting ? 'on' : 'off']('SIGINT', exitInterrupted),
  );

  process.on('uncaughtException', (error) => process.exit(reportError(explainUncaught(error))));
  process.on('beforeExit', () => {
    if (process.exitCode !== undefined) return;
    const error = new InputError(
      'Your code awaits something that never finishes.',
      'Look for a promise that nothing resolves.',
    );
    process.exitCode = reportError(error);
  });
}
