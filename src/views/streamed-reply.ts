import { print } from './terminal/output.ts';
import { color, WIDTH, wrap } from './terminal/text.ts';

export interface StreamedReply {
  add(piece: string): void;
  end(): void;
}

/** Prints a reply as its pieces come, wrapped like any other text. */
export function startStreamedReply(): StreamedReply {
  let text = '';
  let linesShown = 0;

  function show(isLast: boolean): void {
    const lines = wrap(text, WIDTH - 2);
    // The last line may still grow, so a terminal redraws it and a pipe waits for it.
    const settled = isLast ? lines.length : lines.length - 1;
    if (process.stdout.isTTY) process.stdout.write('\r\x1b[K');
    for (; linesShown < settled; linesShown++) print(`  ${lines[linesShown]}`);
    if (process.stdout.isTTY && !isLast) process.stdout.write(`  ${lines.at(-1)}`);
  }

  print('', color.bold('Reply, streamed'));
  return {
    add(piece) {
      text += piece;
      show(false);
    },
    end: () => show(true),
  };
}
