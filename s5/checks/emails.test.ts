import { expect, test } from 'vitest';
import { loadLesson } from '../../src/course/course.ts';
import { judgeRun } from '../../src/course/judge-run.ts';
import { recordingSource, requireRecording } from '../../src/trace/recording.ts';

test('a stored run gets its verdict without being replayed', async () => {
  const lesson = await loadLesson('s5');
  const recording = requireRecording(lesson);
  for (const run of recording.runs) {
    const { happened } = await judgeRun(lesson, { ...run, source: recordingSource(recording) });
    expect(happened).toMatch(run.variant === 'start' ? /An email went to/ : /it did not go/);
  }
});
