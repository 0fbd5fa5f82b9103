import { openTools } from '../tools/load-tools.ts';
import type { SourceFinder } from '../tools/open-source.ts';
import type { ToolsVersion } from './entrants.ts';
import { parseOptions, type RunOptions } from './options.ts';
import type { LabReport } from './report.ts';
import { claimOutputs } from './reports/outputs.ts';
import type { RunWatcher } from './run-versions.ts';

/** What differs between the command and `lab()`. */
export interface LabCaller extends RunWatcher {
  isCommand: boolean;
  findSource?: SourceFinder;
}

/** The AI SDK takes about as long to load as a user's module does, so the two load side by side. */
async function loadRunner(options: RunOptions): Promise<typeof import('./run-versions.ts')> {
  if (!options.replay) (await import('./models.ts')).preloadModels(options.model);
  return import('./run-versions.ts');
}

/** The whole of the lab, for the command and for `lab()`: it reads, asks, compares and writes. */
export async function runLab(given: object, caller: LabCaller): Promise<LabReport> {
  const outputs = claimOutputs(given, caller.isCommand);
  const versions: ToolsVersion[] = [];
  try {
    const options = parseOptions(given, caller.isCommand);
    const runner = loadRunner(options);
    for (const [at, sources] of [options.tools, ...options.versus].entries()) {
      const tools = await openTools(sources, caller.findSource);
      versions.push({ given: sources, tools, versus: at || undefined });
    }
    const reports = await (await runner).runVersions(versions, options, caller);
    outputs.write(reports);
    const [first] = reports as [LabReport];
    return reports.length === 1
      ? first
      : { ...first, ok: reports.every(({ ok }) => ok), models: reports };
  } catch (error) {
    outputs.writeStop(error);
    throw error;
  } finally {
    for (const { tools } of versions) tools.close();
  }
}
