import { accessSync, constants, existsSync, lstatSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { activity } from '../../base/activity.ts';
import { codeOf, InputError, messageOf } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files/write-atomically.ts';
import { FILE_LIMITS } from '../../base/limits.ts';
import { count } from '../../base/phrases.ts';
import { withoutKeys } from '../../base/settings.ts';
import type { Case, CaseFile } from '../case.ts';
import { caseFileText, caseFormatOf } from '../write-cases.ts';

/** `npm run` moves to the package's root, though the path was typed for the folder it left. */
function fullPath(typed: string): string {
  return resolve(
    (process.env.npm_lifecycle_event === 'cases' && process.env.INIT_CWD) || '',
    typed,
  );
}

/** The name itself, or else the first of name-2, name-3 and so on that nothing has. */
export function freeName(typed: string): string {
  const ending = extname(typed);
  for (let number = 1; ; number++) {
    const name = number === 1 ? typed : `${typed.slice(0, -ending.length)}-${number}${ending}`;
    if (!lstatSync(fullPath(name), { throwIfNoEntry: false })) return name;
  }
}

function cannotWrite(typed: string, error: unknown): InputError {
  return new InputError(
    `Cannot write ${typed} (${codeOf(error) ?? messageOf(error)}).`,
    'Check that the folder is writable, or name another file with --out.',
  );
}

/** Called before the work, so that no model call is spent on a file that cannot be written. */
export function checkDestination(typed: string): void {
  if (!/\.([ct]sv|jsonl?|ndjson|ya?ml)$/i.test(typed)) {
    throw new InputError(
      `--out is "${typed}", which is not the name of a case file.`,
      'End it in .csv, .tsv, .json, .jsonl or .yaml.',
    );
  }
  let folder = dirname(fullPath(typed));
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  let free: string;
  try {
    accessSync(folder, constants.W_OK);
    free = freeName(typed);
  } catch (error) {
    throw cannotWrite(typed, error);
  }
  if (free === typed) return;
  throw new InputError(
    `${typed} already exists, and no file is ever overwritten.`,
    `Name a new one, such as: --out ${free}`,
  );
}

/** As many cases, from the first on, as the lab's limits let it read back. */
function textThatFits(file: CaseFile, typed: string): { text: string; cases: Case[] } {
  const format = caseFormatOf(typed);
  const room =
    (format === 'yaml' ? FILE_LIMITS.yamlMegabytes : FILE_LIMITS.fileMegabytes) * 2 ** 20;
  // A first cut by the least that each case could take, so that a huge text is never built.
  let least = 0;
  let cases = file.cases.slice(0, FILE_LIMITS.cases).filter((each) => {
    least += least > room ? 0 : JSON.stringify(each).length;
    return least <= room;
  });
  for (;;) {
    const text = withoutKeys(caseFileText({ ...file, cases }, format));
    const lines = /sv$/.test(format) ? text.split('\n').length : 0;
    const excess = Math.max(Buffer.byteLength(text) / room, lines / FILE_LIMITS.lines);
    if (excess <= 1) return { text, cases };
    cases = cases.slice(0, Math.floor((cases.length * 0.95) / excess));
  }
}

/** Returns what was written, and where: under another name, if a file took this one meanwhile. */
export function saveCases(file: CaseFile, typed: string): { name: string; cases: Case[] } {
  const { text, cases } = textThatFits(file, typed);
  const left = count(file.cases.length - cases.length, 'case');
  const tooLarge = `The last ${left} would make ${typed} larger than the lab reads.`;
  if (cases.length === 0) throw new InputError(tooLarge, 'Give a log of shorter conversations.');
  if (cases.length < file.cases.length)
    activity.emit('notice', `${tooLarge} They are left out: split the log to keep them.`);
  const name = freeName(typed);
  writeAtomically(fullPath(name), text);
  return { name, cases };
}
