import { activity } from '../../base/activity.ts';
import { EXIT, InputError, UserError } from '../../base/errors.ts';
import { cell, color, loggable, paragraph, WIDTH, wrap } from './text.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const CLEAR_LINE = '\r\x1b[K';

let spinnerIsDrawn = false;

function clearSpinner(): void {
  if (spinnerIsDrawn) process.stderr.write(CLEAR_LINE);
  spinnerIsDrawn = false;
}

/** Results go to stdout. */
export function print(...blocks: string[]): void {
  clearSpinner();
  process.stdout.write(`${blocks.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print(loggable(JSON.stringify(value, null, 2)));
}

/** Progress and warnings go to stderr. */
export function note(text: string): void {
  clearSpinner();
  process.stderr.write(`${paragraph(text)}\n`);
}

export interface Spinner {
  update(label: string): void;
  stop(): void;
}

/** A line with the elapsed time, on a terminal only. Anything printed meanwhile goes above it. */
export function startSpinner(firstLabel: string): Spinner {
  const started = Date.now();
  let label = firstLabel;
  let frame = 0;
  const draw = (): void => {
    const seconds = Math.floor((Date.now() - started) / 1000);
    const width = Math.min(process.stderr.columns || WIDTH, WIDTH) - 1;
    const line = `${FRAMES[frame++ % FRAMES.length]} ${label} · ${seconds} s`;
    process.stderr.write(CLEAR_LINE + cell(line, width).trimEnd());
    spinnerIsDrawn = true;
  };
  const timer = process.stderr.isTTY ? setInterval(draw, 100).unref() : undefined;
  return {
    update(next) {
      label = next;
    },
    stop() {
      clearInterval(timer);
      clearSpinner();
    },
  };
}

export function describeError(error: UserError): string {
  const paint = process.stderr.isTTY ? color.red : String;
  const cause = paragraph(error.message, { lead: '✗ ', paintLead: paint });
  return `${cause}\n${paragraph(error.fix, { lead: '  ' })}`;
}

/** Prints an error and returns the exit status. Only a bug of ours gets a stack trace. */
export function reportError(error: unknown): number {
  clearSpinner();
  if (error instanceof UserError) {
    process.stderr.write(`${describeError(error)}\n`);
    return error.exitStatus;
  }
  const stack = error instanceof Error ? (error.stack ?? error.message) : String(error);
  process.stderr.write(
    `This is a bug in Tool School. Please report it:\n${wrap(stack, Infinity).join('\n')}\n`,
  );
  return EXIT.failed;
}

let hasChosenToLeave = false;

/** Ends the process. `isLeaving` tells this from a `process.exit` in a learner's code. */
export function leave(status: number): never {
  hasChosenToLeave = true;
  process.exit(status);
}

export function isLeaving(): boolean {
  return hasChosenToLeave;
}

export function exitInterrupted(): never {
  note('\nStopped.');
  // Exiting closes the socket, which is what makes a model stop working on the request.
  leave(EXIT.interrupted);
}

function onLostOutput({ code, message }: NodeJS.ErrnoException): void {
  // A reader such as `head` has seen enough. The command goes on, so that its status stays true.
  if (code === 'EPIPE' || code === 'EOF') return;
  const fix = 'Free some space, or send it somewhere else.';
  leave(reportError(new InputError(`The output could not be written: ${message}`, fix)));
}

/** What every command does once: show notices, stop on Ctrl-C, and stay quiet in `| head`. */
export function attachTerminal(): void {
  if (activity.listeners('notice').includes(note)) return;
  activity.on('notice', note);
  process.on('SIGINT', exitInterrupted);
  process.stdout.on('error', onLostOutput);
}
