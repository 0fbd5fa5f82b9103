// The entry point of the build in dist/, which starts these commands without compiling anything.
import { attachTerminal, reportError } from '../../src/views/terminal/output.ts';
import { LAB_COMMANDS } from './commands.ts';

export async function main([name = '', ...argv]: string[]): Promise<void> {
  attachTerminal();
  const command = (await LAB_COMMANDS[name]?.())?.default;
  process.exitCode = await command?.run(argv).catch(reportError);
}
