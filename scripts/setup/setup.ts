import { MODEL } from '../../shared/model.ts';
import { EXIT, InputError } from '../../src/base/errors.ts';
import { setting } from '../../src/base/settings.ts';
import { DEFAULT_EMBEDDING_TAG } from '../../src/model/embedding.ts';
import { builtInFile, findModelFile } from '../../src/model/local/model-file.ts';
import { MINILM } from '../../src/model/local/weights/minilm.ts';
import {
  chosenModel,
  DEFAULT_OLLAMA_TAG,
  type ParsedChoice,
  parseModelChoice,
  SMALL_OLLAMA_TAG,
} from '../../src/model/model-choice.ts';
import { findInstalled, installedModels, pickGranite } from '../../src/model/ollama/api.ts';
import { note, print, startSpinner } from '../../src/views/terminal/output.ts';
import { choose, isInteractive } from '../../src/views/terminal/prompt.ts';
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

const GRANITES = [
  { tag: DEFAULT_OLLAMA_TAG, about: 'about 2.1 GB, and the better one at using tools' },
  { tag: SMALL_OLLAMA_TAG, about: 'about 700 MB, for little memory or a slow connection' },
];

async function chooseGranite(): Promise<string> {
  if (!isInteractive()) {
    note(
      `${DEFAULT_OLLAMA_TAG} is a download of about 2.1 GB. If you are short of memory or bandwidth, ${SMALL_OLLAMA_TAG} is a third of that, and enough for every lesson: npm run setup -- --small`,
    );
    return DEFAULT_OLLAMA_TAG;
  }
  const options = GRANITES.map(({ tag, about }) => `${tag}: ${about}`);
  const picked = await choose(
    'Which granite do you want? Either is enough for every lesson.',
    options,
  );
  return GRANITES[picked]?.tag ?? DEFAULT_OLLAMA_TAG;
}

async function install(tag: string): Promise<void> {
  if (!findInstalled(await installedModels(), tag)) await pullWithProgress(tag);
  print(paragraph(`${tag} is installed.`, { lead: '✓ ' }));
}

/** The model that the lessons would now ask Ollama for. */
async function tagInUse({ provider, id }: ParsedChoice): Promise<string | undefined> {
  if (provider === 'auto') return pickGranite(await installedModels());
  return provider === 'ollama' ? (id ?? DEFAULT_OLLAMA_TAG) : undefined;
}

async function usesOllama({ provider }: ParsedChoice, wantsEmbedding?: boolean): Promise<boolean> {
  if (provider === 'ollama' || provider === 'local') return provider === 'ollama';
  const installed = await installedModels().catch(() => undefined);
  return Boolean(installed && (wantsEmbedding || (provider === 'auto' && pickGranite(installed))));
}

/** Fetches both models, so that no later command needs the network. */
async function installLocal(id?: string): Promise<number> {
  for (const { name, path } of [await findModelFile(id), await builtInFile(MINILM)]) {
    print(paragraph(`${name} is ready, in ${path}`, { lead: '✓ ' }));
  }
  print('', labelled('Next', 'npm start'));
  return EXIT.done;
}

export default defineCommand(
  {
    name: 'setup',
    summary:
      'Downloads a model ahead of time. Without TAG it takes the one that you chose. With TAG, Ollama pulls that one.',
    positionals: ['[TAG]'],
    flags: {
      small: {
        help: `Have Ollama pull ${SMALL_OLLAMA_TAG}, for little memory or a slow connection`,
      },
      embedding: {
        help: `With Ollama, also pull the embedding model ${DEFAULT_EMBEDDING_TAG}`,
      },
    },
    example: 'npm run setup',
  },
  async ({ positionals: [named], flags }) => {
    if (named !== undefined && flags.small) {
      throw new InputError(`--small and "${named}" each name a model.`, 'Leave one out.');
    }
    const choice = chosenModel(MODEL);
    const wanted = named && /^local(:|$)/i.test(named) ? parseModelChoice(named, 'TAG') : undefined;
    if (wanted) return installLocal(wanted.id);
    if (named === undefined && !flags.small && !(await usesOllama(choice, flags.embedding))) {
      return installLocal(choice.provider === 'local' ? choice.id : undefined);
    }
    const installed = await installedModels();
    const asked = flags.small ? SMALL_OLLAMA_TAG : named?.replace(/^ollama:/i, '');
    const chosen = choice.provider === 'ollama' ? choice.id : undefined;
    let tag = asked ?? chosen;
    if (flags.embedding) {
      // Someone who came for the embedding model keeps the model that they have.
      tag ??= await tagInUse(choice);
      if (choice.provider === 'auto') tag ??= await chooseGranite();
    } else {
      tag ??= findInstalled(installed, DEFAULT_OLLAMA_TAG)?.name ?? (await chooseGranite());
    }

    if (tag !== undefined) await install(tag);
    if (flags.embedding) await install(DEFAULT_EMBEDDING_TAG);
    const where = setting('MODEL') ? 'the MODEL setting' : 'MODEL in shared/model.ts';
    const isInUse = tag === undefined || tag === (await tagInUse(choice));
    print(
      '',
      labelled('Next', isInUse ? 'npm start' : `To use it, change ${where} to ollama:${tag}`),
    );
    return EXIT.done;
  },
);
