import { existsSync, realpathSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { InputError } from '../base/errors.ts';
import { writeAtomically } from '../base/files/write-atomically.ts';
import { pathAsTyped } from '../base/workspace.ts';
import type { CheckedOptions, OptionNamer } from './check-options.ts';
import type { LabReport } from './report.ts';

const HTML = /\.html?$/i;
// GitHub's file for a job's summary has no ending.
const REPORT_ENDINGS = /^(\.(md|markdown|html?))?$/i;

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}

/** Before any model call, refuses to write over an input, another output or what is not a file. */
export function checkOutputs(options: CheckedOptions, inputs: string[], nameOf: OptionNamer): void {
  const taken = new Set(inputs.map(realPath));
  for (const option of ['baseline', 'junit', 'report'] as const) {
    const name = nameOf(option);
    for (const path of [options[option] ?? []].flat()) {
      if (typeof path !== 'string' || !path.trim()) {
        throw new InputError(`${name} names no file.`, 'Give it a path.');
      }
      const real = realPath(option === 'baseline' ? pathAsTyped(path) : path);
      if (taken.has(real)) {
        throw new InputError(`${name} would overwrite ${path}.`, 'Name a file of its own.');
      }
      if (existsSync(real) && !statSync(real).isFile()) {
        throw new InputError(`${name} is ${path}, which is not a file.`, 'Name a file.');
      }
      if (option === 'report' && !REPORT_ENDINGS.test(extname(path))) {
        throw new InputError(`${name} cannot write ${path}.`, 'End its name in .md or .html.');
      }
      taken.add(real);
    }
  }
}

export async function writeReports(
  { junit, report }: CheckedOptions,
  reports: LabReport[],
): Promise<void> {
  if (junit !== undefined) {
    writeAtomically(junit, (await import('./reports/junit.ts')).junitOf(reports));
  }
  for (const path of [report ?? []].flat()) {
    const { outlineOf } = await import('./reports/outline.ts');
    const render = HTML.test(path)
      ? (await import('./reports/html.ts')).htmlOf
      : (await import('./reports/markdown.ts')).markdownOf;
    writeAtomically(path, render(reports.map(outlineOf)));
  }
}
