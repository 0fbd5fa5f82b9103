import { shownRequests } from '../../src/course/check/description-case.ts';
import type { Lesson, Query } from '../../src/course/lesson.ts';
import type { Outcome } from '../../src/judge/outcome.ts';
import type { WordingContext } from '../../src/judge/wording/find-wording-fault.ts';
import { judgeWording } from '../../src/judge/wording/judge-wording.ts';
import type { Trace } from '../../src/trace/trace.ts';

/** Words that belong to one tool's job. They show a swap, and no description has to use them. */
const SUBJECTS = {
  getWeather: 'weather forecast temperature rain sun snow hot cold warm climate pack wear clothes',
  getFlights: 'flight fly fare airfare ticket plane airline airport price cost',
  getCurrentTime: 'time clock',
};

/** The README's examples. */
const GIVEN = [
  'Returns matching passages from the manual.',
  'Use it when someone asks how a feature works, or what an option means.',
  'Runs a short program and returns what it printed.',
  'Use it when someone asks what their code does, or why it fails.',
];

export function wordingOf(lesson: Lesson): WordingContext {
  return { requests: shownRequests(lesson), subjects: SUBJECTS, given: GIVEN };
}

export function judgeRoute(lesson: Lesson, trace: Trace, usual: Outcome, query?: Query): Outcome {
  if (query?.tool === undefined) return usual;
  return judgeWording(trace, usual, query.tool, wordingOf(lesson));
}
