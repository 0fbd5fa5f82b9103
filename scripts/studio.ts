import { EXIT, InputError } from '../src/base/errors.ts';
import { chosenModel, parseModelChoice } from '../src/model/model-choice.ts';
import { openBrowser } from '../src/studio/server/open-browser.ts';
import { note, print } from '../src/views/terminal/output.ts';
import { color } from '../src/views/terminal/text.ts';
import { defineCommand } from './command.ts';

const USUAL_PORT = 4747;

function readPort(typed = String(USUAL_PORT)): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InputError(
    `--port is "${typed}", which is not a port.`,
    'Give a number up to 65535, or 0 for any free port.',
  );
}

export default defineCommand(
  {
    name: 'studio',
    summary:
      'Opens a local page for tuning descriptions and following runs. TOOLS and CASES are as for the lab. Without them it opens a lesson.',
    positionals: ['[TOOLS...]', '[CASES]'],
    flags: {
      model: {
        value: 'MODEL',
        help: 'The model to run on, in place of the MODEL setting. "agent" is the one that your agent was made with.',
      },
      port: { value: 'NUMBER', help: `The port to try first. The usual one is ${USUAL_PORT}.` },
      'no-open': { help: 'Print the address without opening a browser.' },
    },
    example: 'toolschool studio tools.json cases.csv',
  },
  async ({ positionals, flags }) => {
    const port = readPort(flags.port);
    const [{ MODEL }, { startStudio }, { toolsAndCases }] = await Promise.all([
      import('../shared/model.ts'),
      import('../src/studio/server/studio.ts'),
      import('../src/tools/load-tools.ts'),
    ]);
    const asksAgent = flags.model?.trim().toLowerCase() === 'agent';
    const model =
      flags.model === undefined || asksAgent
        ? chosenModel(MODEL)
        : parseModelChoice(flags.model, '--model');
    const studio = await startStudio({ ...toolsAndCases(positionals), model, asksAgent, port });

    if (port !== 0 && studio.port !== port) note(`Port ${port} is not free, so this is another.`);
    print(`The Studio is at ${color.cyan(studio.url)}`);
    note('Ctrl-C stops it.');
    if (process.stdout.isTTY && !flags['no-open']) openBrowser(studio.url);
    return EXIT.done; // The server keeps the process alive.
  },
);
