import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { explainCodeError } from './code-error.ts';
import { InputError, messageOf, UserError } from './errors.ts';
import { shortPath } from './paths.ts';

const MISSING_PACKAGE = /^Cannot find (?:package|module) '((?:@[\w.-]+\/)?\w[\w.-]*)['/]/;

/** Imports a file that a person wrote, and turns any failure into the line to look at. */
export async function importUserFile<Module>(file: string, fix: string): Promise<Module> {
  if (!existsSync(file)) throw new InputError(`${shortPath(file)} does not exist.`, fix);
  try {
    return await import(pathToFileURL(file).href);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const [, missing] = MISSING_PACKAGE.exec(messageOf(error)) ?? [];
    if (missing) {
      throw new InputError(
        `${shortPath(file)} does not load: it needs the package ${missing}, which was not found.`,
        "Check the name in the import, and install that project's packages, such as with: npm install",
      );
    }
    const encoding = isUtf8(readFileSync(file)) ? '' : 'Save it as UTF-8, which Node needs. ';
    throw new InputError(
      `${shortPath(file)} does not load: ${explainCodeError(error, Infinity)}`,
      encoding + fix,
    );
  }
}
