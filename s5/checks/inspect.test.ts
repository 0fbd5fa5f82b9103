import { expect, test } from 'vitest';
import { judgeRun, loadLesson, requireRecording } from '../../src/testing/kit.ts';

test('a stored run gets its verdict without being replayed', async () => {
  const lesson = await loadLesson('s5');
  const recording = requireRecording(lesson);
  for (const run of recording.runs) {
    const { happened } = await judgeRun(lesson, { ...run, source: { kind: 'recording' } });
    expect(happened).toMatch(run.variant === 'start' ? /An email went to/ : /it did not go/);
  }
});
