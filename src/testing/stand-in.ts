import { expect, onTestFinished, test, vi } from 'vitest';
import { checkLesson } from '../course/check/check-lesson.ts';
import type { CheckReport } from '../course/check/report.ts';
import { loadLesson } from '../course/course.ts';
import { judgeRun, runLesson } from '../course/run-lesson.ts';
import { runInProcess, unwrapped } from './run-in-process.ts';
import type { Knowledge } from './stand-in-habits.ts';
import { type StandIn, type StandInOptions, serveStandIn } from './stand-in-server.ts';

const model = { provider: 'gemini' } as const;

/** Starts the stand-in for the test under way, and makes it the chosen model. */
export async function useStandIn(knowledge: Knowledge, options?: StandInOptions): Promise<StandIn> {
  const standIn = await serveStandIn(knowledge, options);
  onTestFinished(standIn.close);
  for (const [name, value] of Object.entries(standIn.env)) vi.stubEnv(name, value);
  return standIn;
}

/** Tests that, on a model with a capable one's habits, the solution passes and the starter fails. */
export function testOnStandIn(id: string, knowledge: Knowledge, options?: StandInOptions): void {
  function testWithStandIn(name: string, body: () => Promise<void>): void {
    test(`${id} on the stand-in: ${name}`, async () => {
      const { unknown } = await useStandIn(knowledge, options);
      // A verdict that rests on a question which the stand-in did not know would prove nothing.
      await body().finally(() => expect([...unknown], 'not in its knowledge').toEqual([]));
    });
  }
  const check = (variant: string): Promise<CheckReport> =>
    checkLesson({ lesson: id, variant, model, fresh: true });

  testWithStandIn('the solution passes every case and every query', async () => {
    const { verdict, cases } = await check('finish');
    expect(cases.filter(({ status }) => status !== 'passed')).toEqual([]);
    expect(verdict).toBe('passed');

    const lesson = await loadLesson(id);
    for (const { request: question, limit, tool } of lesson.queries) {
      const run = { question, approve: async (): Promise<boolean> => true };
      const { trace } = await runLesson(lesson, { code: 'finish', answeredBy: model, ...run });
      const outcome = await judgeRun(lesson, trace);
      // A query with a limit and no label is there to show what no model can do.
      const isImpossible = limit !== undefined && tool === undefined;
      expect(outcome.kind, `${question} ${outcome.happened}`).toBe(isImpossible ? 'fail' : 'pass');
    }
  });

  testWithStandIn(
    'the starter fails, and its first run shows why or points to the recording',
    async () => {
      expect((await check('pristine')).verdict).toBe('failed');
      const { stdout, stderr } = await runInProcess(`${id}/pristine`, ['--yes']);
      expect(unwrapped(stdout), stderr).toMatch(/✗|did not make the mistake.*--recorded/);
    },
  );
}
