import { shortPath } from '../../base/paths.ts';
import type { Outcome } from '../../judge/outcome.ts';
import type { ModelRequest } from '../../model/request.ts';
import type { Trace } from '../../trace/trace.ts';
import { createRunLog } from '../../views/run-log.ts';
import { renderOutcome, renderTotals } from '../../views/summary-view.ts';
import { note, print, type Spinner, startSpinner } from '../../views/terminal/output.ts';
import { color, labelled, paragraph } from '../../views/terminal/text.ts';
import { renderAgent } from '../../views/tools-view.ts';
import type { LoadedLesson, Query } from '../lesson.ts';
import { nextStep, replayCommand } from './next-step.ts';
import { askPrediction, renderPrediction } from './predict.ts';
import type { RunFlags } from './run-options.ts';

export interface RunSetting {
  lesson: LoadedLesson;
  folder: string;
  /** The npm script that runs this file. */
  command: string;
  query?: Query;
  flags: RunFlags;
}

export interface RunView {
  beforeCall(request: ModelRequest, trace: Trace): Promise<void>;
  onText(piece: string): void;
  /** Shows what has happened so far, and keeps the spinner away while `ask` has the terminal. */
  pause<T>(ask: () => Promise<T>): Promise<T>;
  stop(): void;
  finish(trace: Trace, outcome: Outcome): Promise<void>;
}

function renderHead(
  { lesson, folder, command, query }: RunSetting,
  { source, question, turns }: Trace,
): string {
  const number = query ? lesson.queries.indexOf(query) + 1 : 0;
  return [
    `${color.bold(`${lesson.id} · ${lesson.title}`)}  ${color.dim(`${shortPath(folder)}/agent.ts`)}`,
    '',
    labelled('Answered by', source.label, color.cyan),
    ...(source.note
      ? [
          labelled(
            '',
            `${source.note}\nTo replay a real model's run: ${replayCommand(command, number)}`,
            color.dim,
          ),
        ]
      : []),
    labelled(
      number ? `Query ${number}` : 'Question',
      turns ? `A conversation${query ? `: ${query.kind}` : ''}` : question,
      color.bold,
    ),
  ].join('\n');
}

/** Prints a run as it happens, so that a slow model never leaves an empty screen. */
export function createRunView(setting: RunSetting): RunView {
  const { flags } = setting;
  // --you has its own view: this one would show the player more than a model sees.
  const showsSteps = !flags.json && !flags.you;
  const log = showsSteps ? createRunLog() : undefined;
  let spinner: Spinner | undefined;
  let opening: Promise<void> | undefined;
  let prediction: string | null | undefined;
  let current: Trace | undefined;

  async function open(trace: Trace, request?: ModelRequest): Promise<void> {
    if (!flags.json) print(renderHead(setting, trace));
    if (request && showsSteps) print(renderAgent(request, trace.namesHidden));
    if (!request || !flags.predict) return;
    if (request.tools.length === 0) note('This call offers no tool, so there is none to predict.');
    else prediction = await askPrediction(request, trace.namesHidden);
  }

  const stop = (): void => spinner?.stop();

  return {
    stop,
    async beforeCall(request, trace) {
      // Code with a missing await can still call the model after the run has ended.
      if (trace.ms > 0) return;
      current = trace;
      opening ??= open(trace, request);
      await opening;
      stop();
      log?.catchUp(trace);
      if (trace.source.kind === 'live') spinner = startSpinner(`Waiting for ${trace.source.id}`);
    },
    onText(piece) {
      stop();
      log?.addText(piece);
    },
    pause(ask) {
      stop();
      if (current) log?.catchUp(current);
      return ask();
    },
    async finish(trace, outcome) {
      await (opening ?? open(trace));
      log?.finish(trace);
      print('', paragraph(renderTotals(trace), { paint: color.dim }));
      if (flags.context || flags.raw || flags.you || trace.source.kind === 'live') {
        const { extraViews } = await import('./extra-views.ts');
        for (const view of await extraViews(setting, trace)) print('', view);
      }
      print('', renderOutcome(outcome, setting.query !== undefined));
      if (prediction !== undefined) print('', renderPrediction(prediction, trace));
      print('', labelled('Next', await nextStep(setting, trace, outcome)));
    },
  };
}
