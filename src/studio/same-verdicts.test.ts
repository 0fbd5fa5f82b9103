// A lesson's run, its check, the lab and the Studio must agree on every case.
import { describe, expect, test } from 'vitest';
import { loadSubmission } from '../course/check/submission.ts';
import { lessonIds, loadLesson } from '../course/course.ts';
import { shownCases } from '../course/lesson.ts';
import { findLesson } from '../course/lesson-tools.ts';
import { judgeRun, runLesson } from '../course/run-lesson.ts';
import { lab } from '../index.ts';
import { offline } from '../model/offline.ts';
import { scripted } from '../model/scripted.ts';
import { askModel } from './server/try-requests.ts';

const lessons = await Promise.all(lessonIds().map(loadLesson));
const casesOf = (lesson) => shownCases(lesson).filter(({ tool }) => tool !== undefined);
const FILLERS = { string: 'Oslo', number: 1, boolean: true };

/** Of every three cases it gets one right, adds an invented call to one, and makes no call for one. */
function erratic(cases) {
  return scripted(({ messages, request }) => {
    const at = cases.findIndex((each) => each.request === messages.at(-1).text);
    const tool = request.tools.find(({ name }) => name === cases[at]?.tool);
    if (!tool || at % 3 === 2) return 'Done.';
    const input = Object.entries(tool.inputSchema.properties).map(([key, { type }]) => {
      const wanted = cases[at].args?.[key];
      return [key, wanted?.contains ?? wanted ?? FILLERS[type]];
    });
    const call = { tool: tool.name, input: Object.fromEntries(input) };
    return at % 3 === 0 ? call : [{ tool: 'invented', input: {} }, call];
  });
}

async function verdictsOn(lesson, connection, labModel) {
  const source = `${lesson.id}:finish`;
  const tested = await findLesson(source)();
  const { put } = await loadSubmission(lesson, 'finish', connection);
  const verdicts = { run: [], check: [], studio: [] };
  const emit = ({ result }) => verdicts.studio.push(result.outcome.kind);
  await askModel(connection, { tested, cases: tested.cases }, { emit }).finally(tested.close);
  for (const each of tested.cases) {
    const { trace } = await runLesson(lesson, {
      code: 'finish',
      answeredBy: connection,
      question: each.request,
    });
    // What a lesson asks of the code is no part of the case.
    const outcome = await judgeRun({ ...lesson, inspect: undefined }, trace);
    // The lab runs no tool, so a tool's error can show only in a run, after the case has passed.
    verdicts.run.push(['tool-error', 'no-reply'].includes(outcome.kind) ? 'pass' : outcome.kind);
    verdicts.check.push((await put(each)).outcome.kind);
  }
  return {
    ...verdicts,
    lab: (await lab({ tools: source, model: labModel })).cases.map(({ outcome }) => outcome),
  };
}

describe.each(lessons.filter((lesson) => casesOf(lesson).length > 0))('$id', (lesson) => {
  test('all four give the same verdicts', async () => {
    const connection = lesson.routerOnly ? offline() : erratic(casesOf(lesson));
    const { lab, ...others } = await verdictsOn(
      lesson,
      connection,
      lesson.routerOnly ? 'offline' : connection.model,
    );
    expect(lab).toContain('pass');
    expect(others).toEqual({ run: lab, check: lab, studio: lab });
  });
});
