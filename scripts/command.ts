import { join } from 'node:path';
import { EXIT } from '../src/base/errors.ts';
import { courseRoot } from '../src/base/paths.ts';
import { loadEnvFile } from '../src/base/settings.ts';
import { workFolder } from '../src/base/workspace.ts';
import {
  type Arguments,
  type Flag,
  helpText,
  parseArguments,
  type Usage,
  wantsHelp,
} from '../src/views/terminal/arguments.ts';
import { print } from '../src/views/terminal/output.ts';

export interface Command {
  usage: Usage;
  /** Returns the exit status. */
  run(argv: string[]): Promise<number>;
}

/** Commands by name. Each is loaded only when it is asked for. */
export type CommandTable = Record<string, () => Promise<{ default: Command }>>;

/** Gives a command its `--help`, its checked arguments and the settings from `.env`. */
export function defineCommand<const Flags extends Record<string, Flag>>(
  usage: Usage<Flags>,
  run: (args: Arguments<Flags>) => number | Promise<number>,
): Command {
  return {
    usage,
    async run(argv) {
      if (wantsHelp(argv)) {
        print(helpText(usage));
        return EXIT.done;
      }
      const args = parseArguments(usage, argv);
      for (const folder of new Set([workFolder(), courseRoot])) loadEnvFile(join(folder, '.env'));
      return run(args);
    },
  };
}
