import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL } from '../../shared/model.ts';
import { EXIT, ModelError, UserError } from '../../src/base/errors.ts';
import { didYouMean } from '../../src/base/nearest.ts';
import { count, duration } from '../../src/base/phrases.ts';
import {
  KEY_NAMES,
  loadEnvFile,
  modelTimeoutSeconds,
  SETTING_NAMES,
  setting,
} from '../../src/base/settings.ts';
import { workFolder } from '../../src/base/workspace.ts';
import { findPlumbingFault } from '../../src/judge/faults.ts';
import { connect } from '../../src/model/connect.ts';
import { isOllama } from '../../src/model/connection.ts';
import { modelsFolder } from '../../src/model/local/models-folder.ts';
import { chosenModel, type ParsedChoice } from '../../src/model/model-choice.ts';
import { installedModels, ollamaHost } from '../../src/model/ollama/api.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { print, startSpinner } from '../../src/views/terminal/output.ts';
import { color, labelled, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

const SERVICES = ['gemini', 'openai', 'anthropic'];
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

/** Connecting to a service checks its key and its address, and sends nothing. */
async function lookAtKeys(choice?: ParsedChoice): Promise<string> {
  if (choice && SERVICES.includes(choice.provider)) await connect(choice);
  const set = KEY_NAMES.filter(setting);
  return set.length > 0
    ? `Set: ${set.join(', ')}. A key is used only when you choose its service.`
    : 'None is set, and the model that you chose asks for none here.';
}

/** A model's listed capabilities can be wrong, so one real call with a tool settles it. */
async function lookAtModel(choice: ParsedChoice): Promise<string> {
  const connection = await connect(choice);
  const { kind, label, note } = connection.source;
  if (note) throw new ModelError(note, 'Until then, lessons run on a router that matches words.');
  if (kind === 'offline') return `You chose ${label}.`;
  const spinner = startSpinner('Trying one model call');
  const trace = await askOnce(connection, { tools: [PROBE_TOOL] }, 'Send a ping.', {
    maxOutputTokens: 32,
  }).finally(spinner.stop);
  const { kind: outcome, happened, advice = '' } = findPlumbingFault(trace) ?? {};
  if (trace.failure || trace.steps[0]?.cutWhileThinking) {
    throw new ModelError(`${label}, gave no usable reply. ${happened}`, advice);
  }
  // Any other reply that is cut at the probe's few tokens is no fault.
  if (outcome === 'call-as-text' || outcome === 'empty-reply') {
    throw new ModelError(
      `${label}, cannot be relied on to call a tool. ${happened}`,
      isOllama(connection.source)
        ? 'Update Ollama and pull the model again, or choose another one.'
        : 'Choose a model that supports tools, and check that its server has them turned on.',
    );
  }
  return `${label}, took a request with a tool and replied in ${duration(trace.ms)}.`;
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
      const origin = setting('MODEL') ? 'the MODEL setting' : 'shared/model.ts';
      return `The model is ${choice.provider === 'object' ? choice.id : chosen}, chosen by ${origin}. One call may take ${modelTimeoutSeconds()} s.`;
    };
    const statuses = [
      await examine('.env', lookAtEnvFile),
      await examine('Settings', lookAtSettings),
    ];
    const chosen = choice;
    if (!chosen || ['auto', 'ollama', 'offline'].includes(chosen.provider)) {
      statuses.push(await examine('Ollama', lookAtOllama, chosen?.provider === 'ollama'));
    }
    if (chosen && ['auto', 'local'].includes(chosen.provider))
      row('✓', 'Models', `The built-in models are kept in ${modelsFolder()}`);
    statuses.push(await examine('Key', () => lookAtKeys(chosen)));
    if (chosen && !statuses.some(Boolean)) {
      // With no model, `auto` runs offline by design, so that is advice and no failure.
      statuses.push(await examine('Model', () => lookAtModel(chosen), chosen.provider !== 'auto'));
    }

    const status = statuses.find(Boolean) ?? EXIT.done;
    print('', labelled('Next', status ? 'Mend each ✗ above, then: npm run doctor' : 'npm start'));
    return status;
  },
);
