import { z } from 'zod';
import type { LoadedLesson } from '../../course/lesson.ts';
import { LIMITS } from '../../router/limits.ts';
import { describeChanges } from '../../trace/changes.ts';
import { findRecordedRun, readRecording, recordingSource } from '../../trace/recording.ts';
import type { Trace } from '../../trace/trace.ts';

export const runChoice = z.object({
  lesson: z.string(),
  variant: z.enum(['start', 'finish']),
  question: z.string().max(LIMITS.requestLength),
  hideNames: z.boolean(),
});

export type RunChoice = z.infer<typeof runChoice>;

export function recordedTrace(lesson: LoadedLesson, choice: RunChoice): Trace | undefined {
  const recording = readRecording(lesson);
  const run = recording && findRecordedRun(recording, { ...choice, namesHidden: choice.hideNames });
  return run && { ...run, source: recordingSource(recording) };
}

/** What, besides chance, could make a run differ from the recorded one. */
export function notesOnRecording(lesson: LoadedLesson, choice: RunChoice, trace: Trace): string[] {
  const recorded = recordedTrace(lesson, choice);
  const [before, after] = [recorded?.steps[0], trace.steps[0]];
  if (!before || !after) return [];
  const changes = describeChanges(before.request, after.request);
  const isOtherModel = trace.source.kind === 'live' && trace.source.id !== recorded?.source.id;
  return [
    ...changes.map((change) => `Since the recording: ${change}.`),
    ...(isOtherModel ? ['The two models differ, so an edit may not be why the runs do.'] : []),
  ];
}
