import { EXIT } from '../../src/base/errors.ts';
import { attachTerminal, print, reportError } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { readBenchCases } from './router/cases.ts';
import { accuracyReport, growthReport, pooledReport } from './router/reports.ts';

const bench = defineCommand(
  {
    name: 'bench:router',
    runner: 'npm run',
    summary:
      'Measures the router beside MiniSearch and wink-bm25. FOLDER holds select.jsonl, ' +
      'refuse.jsonl and arguments.jsonl, in the format that docs/router.md gives.',
    positionals: ['FOLDER'],
    example: 'npm run bench:router -- ./routing-cases',
  },
  ({ positionals: [folder = ''] }) => {
    const cases = readBenchCases(folder);
    for (const report of [accuracyReport, pooledReport, growthReport]) print(report(cases), '');
    return EXIT.done;
  },
);

attachTerminal();
process.exitCode = await bench.run(process.argv.slice(2)).catch(reportError);
