import { MODEL } from '../../shared/model.ts';
import { EXIT } from '../../src/base/errors.ts';
import { chosenModel, DEFAULT_OLLAMA_TAG } from '../../src/model/model-choice.ts';
import { installedModels, pickGranite } from '../../src/model/ollama/api.ts';
import { note, print, startSpinner } from '../../src/views/terminal/output.ts';
import { labelled, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';
import { type PullProgress, pull } from './pull.ts';

const BAR_WIDTH = 30;

function renderProgress({ status, completed, total }: PullProgress): string {
  if (!(total > 0)) return status;
  const share = Math.min(Math.max(completed / total, 0), 1);
  const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  return `${bar} ${Math.floor(share * 100)}% of ${Math.ceil(total / 1e6).toLocaleString('en-US')} MB`;
}

async function pullWithProgress(tag: string): Promise<void> {
  const spinner = startSpinner(`Pulling ${tag}`);
  let lastStage = '';
  await pull(tag, (progress) => {
    spinner.update(renderProgress(progress));
    // A log gets a line for each tenth, where a terminal gets one moving bar.
    const stage = `${progress.status} ${Math.floor((10 * progress.completed) / progress.total)}`;
    if (!process.stderr.isTTY && stage !== lastStage) note(renderProgress(progress));
    lastStage = stage;
  }).finally(spinner.stop);
}

export default defineCommand(
  {
    name: 'setup',
    summary: `Has Ollama download a model. Without TAG it takes the one you chose, or ${DEFAULT_OLLAMA_TAG} (about 2.1 GB).`,
    positionals: ['[TAG]'],
    example: 'npm run setup granite4:350m',
  },
  async ({ positionals: [named] }) => {
    const choice = chosenModel(MODEL);
    const chosenTag = choice.provider === 'ollama' ? (choice.id ?? DEFAULT_OLLAMA_TAG) : undefined;
    const tag = named?.replace(/^ollama:/i, '') ?? chosenTag ?? DEFAULT_OLLAMA_TAG;
    const installed = await installedModels();
    if (!installed.some(({ name }) => name.toLowerCase() === tag.toLowerCase()))
      await pullWithProgress(tag);

    const tagInUse = choice.provider === 'auto' ? pickGranite(await installedModels()) : chosenTag;
    const next =
      tagInUse === tag ? 'npm start' : `To use it, choose 'ollama:${tag}' in shared/model.ts.`;
    print(paragraph(`${tag} is installed.`, { lead: '✓ ' }), '', labelled('Next', next));
    return EXIT.done;
  },
);
