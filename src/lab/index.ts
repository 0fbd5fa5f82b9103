import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { loadEnvFile } from '../base/settings.ts';
import { labFolder, workFolder } from '../base/workspace.ts';
import { connect } from '../switch/connect.ts';
import { loadTools } from './load-tools.ts';
import { checkCases, readCases } from './read-cases.ts';
import type { LabReport } from './report.ts';
import { reportOf } from './report-of.ts';
import { runLab } from './run-lab.ts';
import { checkRepeat, modelNamed } from './settings.ts';

export type { LabCase, LabReport } from './report.ts';

export interface LabOptions {
  /** An AI SDK agent or set of tools, a catalogue, or whatever the command takes as TOOLS. */
  tools: string | object;
  /** The cases, or the path of a file of them. A `tool` of null expects no call. */
  cases:
    | string
    | readonly { request: string; tool: string | null; args?: Record<string, unknown> }[];
  /** Such as `ollama:granite4:350m` or `offline`. Without it, the MODEL setting decides. */
  model?: string;
  repeat?: number;
  hideNames?: boolean;
  odds?: boolean;
  why?: boolean;
  /** Neither read nor write cached replies. */
  fresh?: boolean;
  signal?: AbortSignal;
}

/**
 * Asks a model which tool it would call for each request, and runs no tool.
 * A failed case is in the report. Bad input, or a model that cannot be used, throws.
 */
export async function lab(options: LabOptions): Promise<LabReport> {
  const { tools, cases, model, hideNames, odds, why, fresh, signal } = options;
  if (typeof cases !== 'string' && !Array.isArray(cases)) {
    throw new InputError('lab() needs cases.', 'Give a list of { request, tool }, or a path.');
  }
  if (model !== undefined && typeof model !== 'string') {
    throw new InputError(
      "lab() takes a model's name, not a model.",
      "Give one such as 'ollama:granite4:350m' or 'gemini'.",
    );
  }
  const repeat = checkRepeat(options.repeat ?? 1, 'repeat');
  loadEnvFile(join(workFolder(), '.env'));
  const catalogue =
    typeof tools === 'string'
      ? await loadTools(tools)
      : await (await import('./tools/from-code.ts')).toolsFromCode(tools, 'The tools option');
  const checked =
    typeof cases === 'string'
      ? readCases(cases, catalogue.tools)
      : checkCases(cases, catalogue.tools);
  const stateFolder = labFolder();
  const settings = { repeat, hideNames, odds, why, fresh, signal, stateFolder };
  return reportOf(
    await runLab(await connect(modelNamed(model, 'model')), catalogue, checked, settings),
  );
}
