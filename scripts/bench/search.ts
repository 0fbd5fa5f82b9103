import { EXIT } from '../../src/base/errors.ts';
import { connectEmbedding } from '../../src/model/embedding.ts';
import { attachTerminal, print, reportError } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { readSearchCases } from './search/cases.ts';
import { reportAccuracy, reportSpeed } from './search/reports.ts';

const bench = defineCommand(
  {
    name: 'bench:search',
    runner: 'npm run',
    summary:
      "Measures toolschool/search beside the AI SDK's own search and MiniSearch. FOLDER holds " +
      'tools.json, known.jsonl and unseen.jsonl, in the format that docs/search.md gives.',
    positionals: ['FOLDER'],
    flags: { 'embedding-model': { value: 'NAME', help: 'Also measure it with this model.' } },
    example: 'npm run bench:search -- ./search-cases --embedding-model all-minilm',
  },
  async ({ positionals: [folder = ''], flags: { 'embedding-model': name } }) => {
    const cases = readSearchCases(folder);
    const embeddingModel = name === undefined ? undefined : await connectEmbedding(name);
    print(await reportAccuracy(cases, embeddingModel), '');
    print(await reportSpeed(cases));
    return EXIT.done;
  },
);

attachTerminal();
process.exitCode = await bench.run(process.argv.slice(2)).catch(reportError);
