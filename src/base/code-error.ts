import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, messageOf, UserError } from './errors.ts';
import { readText } from './files/read-text.ts';
import { courseRoot, shortPath } from './paths.ts';

interface Place {
  file: string;
  line: number;
}

const PLACE =
  /(?:^|\(|at (?:async )?)((?:file:\/\/|[A-Za-z]:[\\/]|\/)[^\n]*?\.[cm]?[jt]sx?)(?:\?[^\n:]*)?:(\d+)/gm;
const NOT_THE_USERS = [
  `${sep}node_modules${sep}`,
  ...['shared', 'src', 'scripts', 'bin'].map((name) => courseRoot + name + sep),
];
// A lesson's own code that calls the learner's.
const CALLS_THE_USERS = /^[a-z]\d+\/(checks\/|kit\/server)/;

function isTheUsers(file: string): boolean {
  if (CALLS_THE_USERS.test(shortPath(file))) return false;
  const isTheSwitch = file === join(courseRoot, 'shared', 'model.ts');
  return isTheSwitch || !NOT_THE_USERS.some((folder) => file.includes(folder));
}

/** The first place in a compiler's message or a stack that is in the user's own code. */
function placeOf(error: unknown): Place | undefined {
  const text = error instanceof Error ? `${error.message}\n${error.stack}` : '';
  return [...text.matchAll(PLACE)]
    .map(([, path = '', line]) => ({
      file: path.startsWith('file:') ? fileURLToPath(path) : path,
      line: Number(line),
    }))
    .find(({ file }) => existsSync(file) && isTheUsers(file));
}

/** An error in the user's code as its message and its line, instead of a stack. */
export function explainCodeError(error: unknown, mostLines = 3): string {
  const cause = error instanceof Error && error.cause ? messageOf(error.cause) : '';
  const own = messageOf(error);
  const whole = (own.includes(cause) ? own : `${own}\n${cause}`).replaceAll(courseRoot, '');
  const message =
    /:\d+:\d+: ERROR: (.*)/.exec(whole)?.[1] ?? whole.split('\n').slice(0, mostLines).join('\n');
  const place = placeOf(error);
  if (!place) return message;
  const source = readText(place.file, 50).split('\n')[place.line - 1] ?? '';
  return `${message}\nat ${shortPath(place.file)}:${place.line}\n${place.line} | ${source.trim().slice(0, 200)}`;
}

export function explainUncaught(error: unknown): UserError {
  if (error instanceof UserError) return error;
  const cause = `Your code threw, and nothing caught it: ${explainCodeError(error)}`;
  return new InputError(
    cause,
    'Look for a promise with no await, or one that fails before its await is reached.',
  );
}
