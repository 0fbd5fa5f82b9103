import { basename } from 'node:path';
import type { Outcome } from '../../judge/outcome.ts';
import { requestKey } from '../../model/request.ts';
import type { Trace } from '../../trace/trace.ts';
import type { LoadedLesson } from '../lesson.ts';
import { isEdited } from '../starter.ts';
import type { RunSetting } from './run-view.ts';

function runCommand(script: string, queryNumber: number, flags: string[] = []): string {
  const words = [...(queryNumber > 1 ? [queryNumber] : []), ...flags];
  return ['npm run', script, ...(flags.length > 0 ? ['--'] : []), ...words].join(' ');
}

export function replayCommand(script: string, queryNumber: number): string {
  return runCommand(script, queryNumber, ['--recorded']);
}

async function wasRecorded(lesson: LoadedLesson, { steps: [first] }: Trace): Promise<boolean> {
  const { readRecording } = await import('../../trace/recording.ts');
  const { recordedSteps } = await import('../../trace/replay.ts');
  const recording = readRecording(lesson);
  return Boolean(recording && first && recordedSteps(recording).has(requestKey(first.request)));
}

/** The command that a learner should type after this run. */
export async function nextStep(
  setting: RunSetting,
  trace: Trace,
  outcome: Outcome,
): Promise<string> {
  const { lesson, folder, command, query, flags } = setting;
  const { id, queries } = lesson;
  const number = query ? queries.indexOf(query) + 1 : 0;
  const isStarter = basename(folder) !== 'finish';
  const keptFlags = (['hide-names', 'recorded'] as const)
    .filter((flag) => flags[flag])
    .map((flag) => `--${flag}`);

  if (outcome.kind === 'needs-live') {
    return (await wasRecorded(lesson, trace))
      ? `Replay a real model's run through this code: ${replayCommand(command, number)}`
      : `Check what can be checked here: npm run check ${id}\nA real model's run of the solution: ${replayCommand(`${id}:finish`, number)}`;
  }
  if (flags.you) return `See what your model does: ${runCommand(command, number)}`;
  // New wording cannot be replayed, so --recorded is not carried over an edit.
  const sameNames = flags['hide-names'] ? ['--hide-names'] : [];
  const edit = `Edit the TODOs in ${id}/start/agent.ts, then: ${runCommand(id, number, sameNames)}`;
  if (outcome.kind === 'reply-cut' && trace.steps.some((step) => step.cutWhileThinking)) {
    return `When the model has more room to think: ${runCommand(command, number, sameNames)}`;
  }
  if (isStarter && outcome.kind !== 'pass' && !query?.limit) {
    return `${edit}\nStuck? npm run hint ${id}`;
  }
  if (isStarter && query && !query.limit && trace.source.kind === 'live' && !isEdited(folder)) {
    const recording = await (await import('./recorded-mistake.ts')).recordingOfMistake(
      lesson,
      trace,
    );
    if (recording) {
      return [
        `This model did not make the mistake that the lesson is about, though you have changed nothing. To see the mistake in ${recording}:`,
        runCommand(id, number, [...sameNames, '--recorded']),
        `The check still looks for the fix. ${edit}`,
      ].join('\n');
    }
  }
  if (number > 0 && number < queries.length) {
    return `Try query ${number + 1}: ${runCommand(command, number + 1, keptFlags)}`;
  }
  if (!isStarter) return `Compare it with yours: npm run diff ${id}`;
  return `${query ? 'Get' : 'When the TODOs are done, get'} your verdict: npm run check ${id}`;
}
