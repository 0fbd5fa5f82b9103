import { existsSync } from 'node:fs';
import type { z } from 'zod';
import { InputError } from '../base/errors.ts';
import { parseJson } from '../base/files/parse-json.ts';
import { readText } from '../base/files/read-text.ts';
import { writeAtomically } from '../base/files/write-atomically.ts';
import { tryParseJson } from '../base/json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { shortPath } from '../base/paths.ts';
import { withoutKeys } from '../base/settings.ts';

/** A kind of JSON file that the lab writes for its user to commit. */
export interface StoredKind<Content> {
  noun: 'baseline' | 'recording';
  version: number;
  /** It reads every version up to `version`. */
  schema: z.ZodType<Content>;
}

/** The file is missing, or is ours and damaged. Either way it is safe to write a new one. */
class NothingStored extends InputError {}

/** `writeOption` is the option that writes such a file, for the message. */
export function readStoredFile<Content>(
  path: string,
  kind: StoredKind<Content>,
  writeOption: string,
): Content {
  const { noun } = kind;
  const name = shortPath(path);
  const text = existsSync(path) ? readText(path, FILE_LIMITS.baselineMegabytes) : '';
  if (!text.trim()) {
    throw new NothingStored(
      `There is no ${noun} in ${name}.`,
      `Run once with ${writeOption} to write it, and commit the file.`,
    );
  }
  const value = tryParseJson(text);
  const { format = /^(?:<{7}.*)?\s*\{\s*"format":\s*"(.*?)"/.exec(text)?.[1], version } =
    Object(value);
  if (format !== `toolschool-${noun}`) {
    throw new InputError(`${name} is not a ${noun}.`, 'Name one, or a new file to write.');
  }
  const damaged = (why: string): NothingStored =>
    new NothingStored(
      `The ${noun} ${name} is damaged: ${why}.`,
      `Restore it from git, or write it again with ${writeOption}.`,
    );
  if (value === undefined) {
    throw damaged(/^<{7} /m.test(text) ? 'it has a merge conflict' : 'it is not valid JSON');
  }
  if (!(version >= 1 && version <= kind.version)) {
    throw new InputError(
      `The ${noun} ${name} is of version ${version}, and this Tool School reads up to version ${kind.version}.`,
      'Update Tool School, or delete the file and write it again.',
    );
  }
  const { data, error } = kind.schema.safeParse(parseJson(text, name).value);
  if (error) throw damaged(`${error.issues[0]?.path.join('.')} is not as the lab wrote it`);
  return data;
}

/** For a file that is about to be replaced. It throws unless that is safe. */
export function readBeforeReplacing<Content>(
  path: string,
  kind: StoredKind<Content>,
): Content | undefined {
  try {
    return readStoredFile(path, kind, '');
  } catch (error) {
    if (error instanceof NothingStored) return undefined;
    throw error;
  }
}

export function writeStoredFile<Content>(
  path: string,
  kind: StoredKind<Content>,
  content: Content,
): void {
  const whole = { format: `toolschool-${kind.noun}`, version: kind.version, ...content };
  const text = `${withoutKeys(JSON.stringify(whole, null, 2))}\n`;
  if (Buffer.byteLength(text) > FILE_LIMITS.baselineMegabytes * 2 ** 20) {
    throw new InputError(
      `The ${kind.noun} would be over the limit of ${FILE_LIMITS.baselineMegabytes} MB, so it is not written.`,
      'Split the cases into several files.',
    );
  }
  writeAtomically(path, text);
}
