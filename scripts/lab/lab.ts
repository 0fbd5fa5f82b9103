import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { EXIT, InputError, ModelError } from '../../src/base/errors.ts';
import { writeAtomically } from '../../src/base/files/write-atomically.ts';
import { count } from '../../src/base/phrases.ts';
import { labFolder, pathAsTyped } from '../../src/base/workspace.ts';
import type { RequestCase } from '../../src/lab/cases/case.ts';
import { type LoadedTools, loadTools } from '../../src/lab/load-tools.ts';
import { readCases } from '../../src/lab/read-cases.ts';
import type { LabReport } from '../../src/lab/report.ts';
import { reportOf } from '../../src/lab/report-of.ts';
import { type LabRun, type LabSettings, runLab } from '../../src/lab/run-lab.ts';
import { checkRepeat, modelNamed } from '../../src/lab/settings.ts';
import type { Connection } from '../../src/model/connection.ts';
import { isOllama } from '../../src/model/connection.ts';
import type { ParsedChoice } from '../../src/model/model-choice.ts';
import { connect } from '../../src/switch/connect.ts';
import { note, print, printJson } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { LAB_FLAGS, readMinimum, readTemperature } from './flags.ts';
import { junitOf } from './junit.ts';
import { trackProgress } from './progress.ts';
import { renderModels } from './view/models.ts';
import { renderRun } from './view/run.ts';
import { meets } from './view/scores.ts';

const LONG_RUN = 500;
const EXAMPLE = 'toolschool lab tools.ts cases.csv --why';

function casesFor(loaded: LoadedTools, file?: string): RequestCase[] {
  if (file !== undefined) return readCases(file, loaded.tools);
  if (loaded.cases?.length) return loaded.cases;
  throw new InputError(
    'lab needs CASES: a file with the columns request and tool.',
    `For example: ${EXAMPLE}`,
  );
}

/** All are connected before any is asked, so that a wrong name costs no wait and no quota. */
async function connectAll(choices: ParsedChoice[]): Promise<Connection[]> {
  const connections = new Map<string, Connection>();
  for (const choice of choices) {
    const connection = await connect(choice);
    connections.set(connection.source.id, connection);
  }
  return [...connections.values()];
}

async function runWithProgress(
  connection: Connection,
  loaded: LoadedTools,
  cases: RequestCase[],
  settings: LabSettings,
): Promise<LabRun> {
  const { source } = connection;
  const total = cases.length * (settings.repeat ?? 1);
  const isKept = source.kind === 'live' && !settings.fresh;
  if (source.note) note(source.note);
  if (source.kind === 'live') {
    const more = settings.why ? ', and about 8 for each misroute explained' : '';
    const kept = isKept ? ' Replies are kept, so a stopped run resumes.' : '';
    note(`Up to ${count(total, 'call')} to ${source.id}${more}.${kept}`);
  }
  if ((settings.odds || settings.countTokens) && !isOllama(source)) {
    note(`Only Ollama gives odds and token counts, so ${source.id} runs without them.`);
  }
  // Over a long run, Node would let spent replies pile up to four times the memory in use.
  if (total > LONG_RUN) setFlagsFromString('--heap-growing-percent=50');
  const progress = trackProgress(total);
  const { onReply, onStage } = progress;
  try {
    return await runLab(connection, loaded, cases, { ...settings, onReply, onStage });
  } catch (error) {
    if (!(error instanceof ModelError) || !isKept || progress.done === 0) throw error;
    const kept = `${progress.done} of ${total} replies are kept. The same command resumes from there.`;
    throw new ModelError(error.message, `${error.fix}\n${kept}`);
  } finally {
    progress.stop();
  }
}

export default defineCommand(
  {
    name: 'lab',
    summary:
      "Tests which tool a model picks for each request. No tool is run. TOOLS is a module, a JSON catalogue, an MCP server's URL or quoted command, or a lesson, which has its own cases. CASES is CSV, TSV, JSON, JSONL or YAML with request, tool (a name, or none) and optional args.",
    positionals: ['TOOLS', '[CASES]'],
    flags: LAB_FLAGS,
    example: EXAMPLE,
  },
  async ({ positionals: [tools = '', casesFile], flags }) => {
    const minimum = readMinimum(flags.min);
    const repeat = checkRepeat(flags.repeat ?? 1, '--repeat');
    const temperature = readTemperature(flags.temperature);
    const models = (flags.model ?? [undefined]).map((name) => modelNamed(name, '--model'));
    const loaded = await loadTools(tools);
    const cases = casesFor(loaded, casesFile);
    const inputs = [loaded.file ?? tools, casesFile ? resolve(pathAsTyped(casesFile)) : ''];
    if (flags.junit !== undefined && inputs.includes(resolve(flags.junit))) {
      throw new InputError(
        `--junit would overwrite ${flags.junit}.`,
        'Name a new file, such as lab.xml.',
      );
    }
    const { why, odds, fresh, 'hide-names': hideNames, 'count-tokens': countTokens } = flags;
    const settings = { why, odds, fresh, hideNames, countTokens, repeat, temperature };

    const reports: LabReport[] = [];
    for (const connection of await connectAll(models)) {
      const run = await runWithProgress(connection, loaded, cases, {
        ...settings,
        stateFolder: labFolder(),
        identity: inputs,
      });
      const report = reportOf(run);
      const gap = reports.push(report) > 1 ? '\n' : '';
      if (!flags.json) print(gap + renderRun(report, { ...settings, ...run, minimum }));
    }

    if (flags.json) printJson(reports.length > 1 ? { ...reports[0], models: reports } : reports[0]);
    else if (reports.length > 1) print('', renderModels(reports));
    if (flags.junit !== undefined) writeAtomically(flags.junit, junitOf(reports));
    return reports.every((report) => meets(report, minimum)) ? EXIT.done : EXIT.failed;
  },
);
