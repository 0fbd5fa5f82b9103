import type { Outcome } from '../../src/judge/outcome.ts';
import { judgeWording } from '../../src/judge/wording/judge-wording.ts';
import { shownRequests } from '../../src/lesson/check/description-case.ts';
import type { Lesson, Query } from '../../src/lesson/lesson.ts';
import type { Trace } from '../../src/trace/trace.ts';

/** Words that belong to one tool's job. They show a swap, and no description has to use them. */
export const SUBJECTS = {
  getWeather: 'weather forecast temperature rain sun snow hot cold warm climate pack wear clothes',
  getFlights: 'flight fly fare airfare ticket plane airline airport price cost',
  getCurrentTime: 'time clock',
};

export function judgeRoute(lesson: Lesson, trace: Trace, usual: Outcome, query?: Query): Outcome {
  if (query?.tool === undefined) return usual;
  const context = { requests: shownRequests(lesson), subjects: SUBJECTS };
  return judgeWording(trace, usual, query.tool, context);
}
