import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL } from '../../shared/model.ts';
import { EXIT, ModelError, UserError } from '../../src/base/errors.ts';
import { didYouMean } from '../../src/base/nearest.ts';
import { count, duration } from '../../src/base/phrases.ts';
import {
  geminiKey,
  loadEnvFile,
  modelTimeoutSeconds,
  SETTING_NAMES,
} from '../../src/base/settings.ts';
import { workFolder } from '../../src/base/workspace.ts';
import { judge } from '../../src/judge/judge.ts';
import { geminiService } from '../../src/model/gemini/errors.ts';
import { chosenModel, type ParsedChoice } from '../../src/model/model-choice.ts';
import { installedModels, ollamaHost, pickGranite } from '../../src/model/ollama/api.ts';
import { connect } from '../../src/switch/connect.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { print, startSpinner } from '../../src/views/terminal/output.ts';
import { color, labelled, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

const PROBE_TOOL = {
  name: 'ping',
  description: 'Sends a ping.',
  inputSchema: { type: 'object' as const, properties: {} },
};

function row(mark: string, topic: string, text: string): void {
  const paint = { '✓': color.green, '✗': color.red }[mark] ?? color.yellow;
  print(paragraph(text, { lead: `${mark} ${topic.padEnd(9)}`, paintLead: paint }));
}

/** Prints one finding and returns its exit status. Something that is not needed never fails. */
async function examine(
  topic: string,
  look: () => string | Promise<string>,
  isNeeded = true,
): Promise<number> {
  try {
    row('✓', topic, await look());
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    row(isNeeded ? '✗' : '-', topic, `${error.message}\n${error.fix}`);
    return isNeeded ? error.exitStatus : EXIT.done;
  }
}

function lookAtEnvFile(): string {
  const file = join(workFolder(), '.env');
  const names = loadEnvFile(file);
  if (names) {
    const slips = names.flatMap((name) => {
      const guess = SETTING_NAMES.includes(name) ? '' : didYouMean(name, SETTING_NAMES);
      return guess ? `${name} is not a setting here. ${guess}` : [];
    });
    return `Read ${file}. It sets ${names.join(', ') || 'nothing'}. ${slips.join('')}`.trimEnd();
  }
  return existsSync(`${file}.txt`)
    ? 'There is no .env, but there is .env.txt. Rename it if you meant it to be read.'
    : 'There is none, which is fine. .env.example shows the settings.';
}

async function lookAtOllama(): Promise<string> {
  const models = await installedModels();
  return `It answers at ${ollamaHost()}, with ${count(models.length, 'model')}.`;
}

function lookAtKey(): string {
  if (geminiKey()) return 'A Gemini key is set. It is used only when you choose gemini.';
  throw new ModelError('There is no Gemini key. Only Gemini needs one.', geminiService('').keyFix);
}

/** A model's listed capabilities can be wrong, so one real call with a tool settles it. */
async function lookAtModel(choice: ParsedChoice): Promise<string> {
  const connection = await connect(choice);
  const { kind, label } = connection.source;
  if (kind === 'offline' && choice.provider === 'auto') {
    throw new ModelError(
      'There is no granite to use, so lessons run offline, by word matching.',
      'For a live model, install and start Ollama (ollama.com), then: npm run setup',
    );
  }
  if (kind === 'offline') return `You chose ${label}.`;
  const spinner = startSpinner('Trying one model call');
  const trace = await askOnce(connection, { tools: [PROBE_TOOL] }, 'Send a ping.', {
    maxOutputTokens: 32,
  }).finally(spinner.stop);
  const { kind: outcome, happened } = judge(trace);
  // A reply cut at the probe's few tokens is no fault: a thinking model spends them on thought.
  if (outcome === 'call-as-text' || outcome === 'empty-reply') {
    throw new ModelError(
      `${label}, cannot be relied on to call a tool. ${happened}`,
      'Update Ollama and pull the model again, or choose another one.',
    );
  }
  return `${label}, took a request with a tool and answered in ${duration(trace.ms)}.`;
}

export default defineCommand(
  {
    name: 'doctor',
    summary: 'Checks your set-up and prints each fix. It makes one model call.',
    example: 'npm run doctor',
  },
  async () => {
    const { node } = process.versions;
    row(
      '✓',
      'Node',
      Number.parseInt(node, 10) < 22
        ? `${node} is fine for this course. For your own apps, the AI SDK asks for 22.`
        : node,
    );
    let choice: ParsedChoice | undefined;
    const lookAtSettings = (): string => {
      choice = chosenModel(MODEL);
      const chosen = [choice.provider, choice.id].filter(Boolean).join(':');
      return `The model is ${chosen}, with ${modelTimeoutSeconds()} s for each call.`;
    };
    const statuses = [
      await examine('.env', lookAtEnvFile),
      await examine('Settings', lookAtSettings),
    ];
    const chosen = choice;
    statuses.push(
      await examine('Ollama', lookAtOllama, chosen?.provider === 'ollama'),
      await examine('Key', lookAtKey, chosen?.provider === 'gemini'),
    );
    if (chosen && !statuses.some(Boolean)) {
      // With no granite, `auto` runs offline by design, so that is advice and no failure.
      const isNeeded =
        chosen.provider !== 'auto' ||
        (await installedModels().then(pickGranite, () => undefined)) !== undefined;
      statuses.push(await examine('Model', () => lookAtModel(chosen), isNeeded));
    }

    const status = statuses.find(Boolean) ?? EXIT.done;
    print('', labelled('Next', status ? 'Mend each ✗ above, then: npm run doctor' : 'npm start'));
    return status;
  },
);
