import { parseArgs } from 'node:util';
import { BadFolder, readCases } from './router/cases.ts';
import { accuracyReport, growthReport, pooledReport } from './router/reports.ts';

const HELP = `Measures the router beside MiniSearch and wink-bm25.

Usage: npm run bench:router -- FOLDER

FOLDER holds select.jsonl, refuse.jsonl and arguments.jsonl. docs/router.md has their format.

Example: npm run bench:router -- ./routing-cases`;

function main(args: string[]): number {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: { help: { type: 'boolean', short: 'h' } },
    strict: false,
    tokens: true,
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const unknown = tokens.find((token) => token.kind === 'option');
  const [folder] = positionals;
  if (unknown || !folder || positionals.length > 1) {
    console.error(
      `${unknown ? `Unknown option ${unknown.rawName}.` : 'Name one folder of cases.'}\n\n${HELP}`,
    );
    return 2;
  }
  try {
    const cases = readCases(folder);
    for (const report of [accuracyReport, pooledReport, growthReport])
      console.log(`${report(cases)}\n`);
    return 0;
  } catch (error) {
    if (!(error instanceof BadFolder)) throw error;
    console.error(error.message);
    return 2;
  }
}

process.exitCode = main(process.argv.slice(2));
