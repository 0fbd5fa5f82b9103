import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError, messageOf } from '../../base/errors.ts';
import { readText } from '../../base/files/read-text.ts';
import { writeAtomically } from '../../base/files/write-atomically.ts';
import { pathAsTyped } from '../../base/workspace.ts';
import { nameOfOption, type OptionName, parseOutputOptions } from '../options.ts';
import type { LabReport } from '../report.ts';
import { htmlOf } from './html.ts';
import { junitOf, junitOfStop } from './junit.ts';
import { markdownOf } from './markdown.ts';
import { outlineOfStop, outlinesOf } from './outline.ts';

interface Format {
  noun: string;
  /** How every file of this kind that the lab has ever written begins. */
  opening: RegExp;
  render(reports: LabReport[]): string;
  renderStop(why: string): string;
}

const JUNIT: Format = {
  noun: 'JUnit file',
  opening: /^<\?xml [^>]*>\s*<testsuites name="toolschool lab"/,
  render: junitOf,
  renderStop: junitOfStop,
};
const HTML: Format = {
  noun: 'HTML report',
  opening: /^<!doctype html>.{0,400}<title>Tool School lab<\/title>/s,
  render: (reports) => htmlOf(outlinesOf(reports)),
  renderStop: (why) => htmlOf([outlineOfStop(why)]),
};
const MARKDOWN: Format = {
  noun: 'Markdown report',
  opening:
    /^(<!-- toolschool lab -->|## The lab (passed|failed) on .*\n\n(\d+ of \d+ passed|Nothing was judged))/,
  render: (reports) => markdownOf(outlinesOf(reports)),
  renderStop: (why) => markdownOf([outlineOfStop(why)]),
};

const LARGEST_MEGABYTES = 400;

export interface Outputs {
  write(reports: LabReport[]): void;
  writeStop(error: unknown): void;
}

function reportFormat(path: string, option: string): Format {
  if (/\.html?$/i.test(path)) return HTML;
  // GitHub's file for a job's summary has no ending.
  if (/\.(md|markdown)$/i.test(path) || !basename(path).includes('.')) return MARKDOWN;
  throw new InputError(`${option} cannot write ${path}.`, 'End its name in .md or .html.');
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}

/** No two options may name one file, even one that is not there yet. */
function checkPaths(given: Record<string, unknown>, isCommand: boolean): void {
  const pathsOf = (option: OptionName): string[] =>
    [given[option]]
      .flat()
      .filter((path): path is string => typeof path === 'string' && path !== '');
  const read = (['tools', 'versus', 'cases', 'replay'] as const).flatMap(pathsOf);
  const taken = new Set(read.map((path) => realPath(pathAsTyped(path))));
  for (const option of ['baseline', 'record', 'junit', 'report'] as const) {
    const name = nameOfOption(option, { isCommand });
    for (const path of pathsOf(option)) {
      const real = realPath(
        option === 'baseline' || option === 'record' ? pathAsTyped(path) : path,
      );
      if (taken.has(real))
        throw new InputError(`${name} would overwrite ${path}.`, 'Name a file of its own.');
      if (existsSync(real) && !statSync(real).isFile()) {
        throw new InputError(`${name} is ${path}, which is not a file.`, 'Name a file.');
      }
      taken.add(real);
    }
  }
}

function checkOwnership(path: string, { noun, opening }: Format, option: string): void {
  if (!existsSync(path) || statSync(path).size === 0) return;
  try {
    if (opening.test(readText(path, LARGEST_MEGABYTES))) return;
  } catch {
    // What cannot be read as text is not the lab's.
  }
  throw new InputError(
    `${option} would overwrite ${path}, which is no ${noun} of the lab's.`,
    'Name a new file, or delete that one first.',
  );
}

/**
 * Refuses to write over anything but the lab's own output of the same kind. It then marks each file
 * as unfinished, so that however the run ends, the last run's verdict does not stand for this one.
 */
export function claimOutputs(given: object, isCommand: boolean): Outputs {
  const { junit, report } = parseOutputOptions(given, isCommand);
  checkPaths({ ...given }, isCommand);
  const [junitName = '', reportName = ''] = (['junit', 'report'] as const).map((option) =>
    nameOfOption(option, { isCommand }),
  );
  const files = report.map((path) => ({
    path,
    format: reportFormat(path, reportName),
    option: reportName,
  }));
  if (junit) files.push({ path: junit, format: JUNIT, option: junitName });
  for (const { path, format, option } of files) checkOwnership(path, format, option);

  function writeEach(text: (format: Format) => string): void {
    for (const { path, format } of files) writeAtomically(path, text(format));
  }
  writeEach((format) => format.renderStop('It was stopped, or it is still running.'));
  return {
    write: (reports) => writeEach((format) => format.render(reports)),
    writeStop: (error) => writeEach((format) => format.renderStop(messageOf(error))),
  };
}
