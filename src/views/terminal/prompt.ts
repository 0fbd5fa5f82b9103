import { createInterface } from 'node:readline';
import { InputError } from '../../base/errors.ts';
import { exitInterrupted, note } from './output.ts';
import { paragraph, wrap } from './text.ts';

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

export function requireTerminal(feature: string): void {
  if (isInteractive()) return;
  throw new InputError(
    `${feature} asks you questions, and this is not a terminal.`,
    'Run it in a terminal, without a pipe.',
  );
}

/** One typed line. Ctrl-C and Ctrl-D end the program. */
export function askLine(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  reader.on('close', exitInterrupted);
  return new Promise((resolve) => {
    reader.question(`${wrap(question, Infinity).join('\n  ')} `, (line) => {
      reader.off('close', exitInterrupted);
      reader.close();
      resolve(line.trim());
    });
  });
}

export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await askLine(`${question} [y/N]`));
}

/** The index of the option that was picked, by its number or its name. */
export async function choose(question: string, options: string[]): Promise<number> {
  const rows = options.map((option, index) => paragraph(option, { lead: `  ${index + 1}  ` }));
  note([question, ...rows].join('\n'));
  for (;;) {
    const typed = (await askLine('>')).toLowerCase();
    const picked = options.findIndex(
      (option, index) => typed === String(index + 1) || typed === option.toLowerCase(),
    );
    if (picked >= 0) return picked;
    note(`Type a number from 1 to ${options.length}.`);
  }
}
