import { EXIT } from '../../src/base/errors.ts';
import { findLesson } from '../../src/course/lesson-tools.ts';
import { lacksModel } from '../../src/lab/reports/verdict.ts';
import { runLab } from '../../src/lab/run-lab.ts';
import { toolsAndCases } from '../../src/tools/load-tools.ts';
import { print, printJson } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { LAB_FLAGS } from './flags.ts';
import { renderSideBySide } from './view/models.ts';
import { renderRun } from './view/run.ts';

export default defineCommand(
  {
    name: 'lab',
    summary:
      "Tests which tools a model calls for each request, or through a whole task. No tool is run. TOOLS is a module, a JSON catalogue, an MCP server's URL or quoted command, or a lesson, which has its own cases. Several are offered together. CASES comes last: CSV, TSV, JSON, JSONL or YAML with request, tool (a name, or none) and optional args, or steps.",
    positionals: ['TOOLS...', '[CASES]'],
    flags: LAB_FLAGS,
    example: 'toolschool lab tools.ts cases.csv --why',
  },
  async ({ positionals, flags }) => {
    const {
      json,
      'hide-names': hideNames,
      'first-call': firstCall,
      'count-tokens': countTokens,
      'embedding-model': embeddingModel,
      'update-baseline': updateBaseline,
      ...others
    } = flags;
    const named = { hideNames, firstCall, countTokens, embeddingModel, updateBaseline };

    let gap = '';
    const report = await runLab(
      { ...toolsAndCases(positionals), ...named, ...others },
      {
        isCommand: true,
        findSource: findLesson,
        run: async (...given) => (await import('./run-with-progress.ts')).runWithProgress(...given),
        onReport(each) {
          if (!json) print(gap + renderRun(each, flags.odds));
          gap = '\n';
        },
      },
    );
    if (json) printJson(report);
    else if (report.models) print('', renderSideBySide(report.models));
    if (report.ok) return EXIT.done;
    return (report.models ?? [report]).every(lacksModel) ? EXIT.noModel : EXIT.failed;
  },
);
