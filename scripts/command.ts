import { join } from 'node:path';
import { EXIT } from '../shared/errors.ts';
import { workFolder } from '../shared/lab/workspace.ts';
import { courseRoot } from '../shared/paths.ts';
import { loadEnvFile } from '../shared/settings.ts';
import {
  type Arguments,
  type Flag,
  helpText,
  parseArguments,
  type Usage,
  wantsHelp,
} from '../shared/terminal/arguments.ts';
import { print } from '../shared/terminal/output.ts';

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
