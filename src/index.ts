// What `import { lab } from 'toolschool'` gives.
import { join } from 'node:path';
import { activity } from './base/activity.ts';
import { loadEnvFile } from './base/settings.ts';
import { workFolder } from './base/workspace.ts';
import { findLesson } from './course/lesson-tools.ts';
import type { CasesInput, LabOptions } from './lab/input.ts';
import type { LabReport } from './lab/report.ts';
import { runLab } from './lab/run-lab.ts';
import { note } from './views/terminal/output.ts';

export type { CaseInput, LabOptions } from './lab/input.ts';
export type { LabCase, LabReport } from './lab/report.ts';

/**
 * Puts each case to a model and judges what it does, and runs no tool. Notices go to stderr.
 * A failed case is in the report. Bad input, or a model that cannot be used, throws.
 */
export async function lab<
  Tools extends string | object,
  const Cases extends CasesInput = CasesInput,
>(options: LabOptions<Tools, Cases>): Promise<LabReport> {
  if (activity.listenerCount('notice') === 0) activity.on('notice', note);
  loadEnvFile(join(workFolder(), '.env'));
  const report = await runLab(options, { isCommand: false, findSource: findLesson });
  // Through JSON, so that it is the very object that `--json` prints.
  return JSON.parse(JSON.stringify(report));
}
