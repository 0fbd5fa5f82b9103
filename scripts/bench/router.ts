import { EXIT } from '../../src/base/errors.ts';
import { attachTerminal, print, reportError } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { readBenchCases } from './router/cases.ts';
import { hardReport } from './router/hard.ts';
import { accuracyReport, growthReport, pooledReport } from './router/reports.ts';
import { searchingReport } from './router/searching.ts';
import { readSearchCases } from './search/cases.ts';

const bench = defineCommand(
  {
    name: 'bench:router',
    runner: 'npm run',
    summary:
      'Measures the router on hard requests, and beside MiniSearch and wink-bm25. FOLDER holds ' +
      'select.jsonl, refuse.jsonl, arguments.jsonl and perhaps hard.json, as docs/router.md describes.',
    positionals: ['FOLDER'],
    flags: { search: { value: 'FOLDER', help: 'Also rank the cases of bench:search' } },
    example: 'npm run bench:router -- ./routing-cases',
  },
  async ({ positionals: [folder = ''], flags: { search } }) => {
    const cases = readBenchCases(folder);
    print(hardReport(folder), '');
    if (search !== undefined) print(await searchingReport(readSearchCases(search)), '');
    for (const report of [accuracyReport, pooledReport, growthReport]) print(report(cases), '');
    return EXIT.done;
  },
);

attachTerminal();
process.exitCode = await bench.run(process.argv.slice(2)).catch(reportError);
