import { note, startSpinner } from '../../src/views/terminal/output.ts';

// Where there is no terminal, as in CI, a line now and then shows that the run is alive.
const LOG_EVERY_MS = 10_000;

export interface ProgressLine {
  readonly done: number;
  onReply(result: { cached: boolean }): void;
  onStage(label: string): void;
  stop(): void;
}

function roughly(ms: number): string {
  return ms < 90_000 ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`;
}

export function trackProgress(
  total: number,
  clock = (): number => performance.now(),
): ProgressLine {
  const spinner = startSpinner(`0 of ${total}`);
  let lastLogged = clock();
  let done = 0;
  let asked = 0;
  let firstAnswered = 0;

  function show(label: string): void {
    spinner.update(label);
    if (process.stderr.isTTY || clock() - lastLogged < LOG_EVERY_MS) return;
    lastLogged = clock();
    note(label);
  }

  return {
    get done() {
      return done;
    },
    onReply({ cached }) {
      done++;
      // The first call loads the model and reads the tools, so it says little of the pace.
      if (!cached && ++asked === 1) firstAnswered = clock();
      const left = ((clock() - firstAnswered) / (asked - 1)) * (total - done);
      show(
        `${done} of ${total}${asked > 1 && done < total ? `, about ${roughly(left)} left` : ''}`,
      );
    },
    onStage: show,
    stop: spinner.stop,
  };
}
