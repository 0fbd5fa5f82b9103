import type { Step, Trace } from '../trace/trace.ts';
import { turnsOf } from '../trace/turns.ts';
import { renderStep } from './step-view.ts';
import { type StreamedReply, startStreamedReply } from './streamed-reply.ts';
import { renderReply, renderReplyText } from './summary-view.ts';
import { print } from './terminal/output.ts';
import { color, labelled } from './terminal/text.ts';

export interface RunLog {
  /** Prints whatever has happened since it was last called. */
  catchUp(trace: Trace): void;
  addText(piece: string): void;
  finish(trace: Trace): void;
}

/** Model calls made side by side, or from inside a tool, are shown once all of them are back. */
function isUnderWay({ ms, toolCalls }: Step): boolean {
  return ms === 0 || toolCalls.some(({ isRunning }) => isRunning);
}

/** Prints a run's turns, model calls and replies, each once and in order. */
export function createRunLog(): RunLog {
  let turnsBegun = 0;
  let turnsEnded = 0;
  let stepsShown = 0;
  let streamed: StreamedReply | undefined;

  function show(trace: Trace, isOver: boolean): void {
    const turns = turnsOf(trace);
    for (const [index, { question, firstStep, steps, reply }] of turns.entries()) {
      if (index < turnsEnded) continue;
      if (trace.turns && index === turnsBegun) {
        print('', labelled(`Turn ${index + 1}`, question, color.bold));
        turnsBegun++;
      }
      const isLast = index === turns.length - 1;
      const hasEnded = isOver || !isLast;
      if (!hasEnded && steps.some(isUnderWay)) return;
      if (hasEnded) streamed?.end();
      while (stepsShown < firstStep + steps.length) print('', renderStep(trace, stepsShown++));
      if (!hasEnded) return;
      const ending = isLast ? renderReply(trace) : renderReplyText(reply, trace.source);
      if (ending && !streamed) print('', ending);
      streamed = undefined;
      turnsEnded++;
    }
  }

  return {
    catchUp: (trace) => show(trace, false),
    finish: (trace) => show(trace, true),
    addText(piece) {
      streamed ??= startStreamedReply();
      streamed.add(piece);
    },
  };
}
