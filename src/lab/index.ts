import { join } from 'node:path';
import { activity } from '../base/activity.ts';
import { loadEnvFile } from '../base/settings.ts';
import { workFolder } from '../base/workspace.ts';
import { note } from '../views/terminal/output.ts';
import type { LabOptions } from './options.ts';
import type { LabReport } from './report.ts';
import { runSuite } from './run-suite.ts';

export type { LabOptions } from './options.ts';
export type { LabCase, LabReport } from './report.ts';

/**
 * Asks a model which tools it would call for each request, and runs no tool. Notices go to stderr.
 * A failed case is in the report. Bad input, or a model that cannot be used, throws.
 */
export async function lab(options: LabOptions): Promise<LabReport> {
  if (activity.listenerCount('notice') === 0) activity.on('notice', note);
  loadEnvFile(join(workFolder(), '.env'));
  const report = await runSuite(options, { nameOf: (option) => `the option ${option}` });
  // Through JSON, so that it is the very object that `--json` prints.
  return JSON.parse(JSON.stringify(report));
}
