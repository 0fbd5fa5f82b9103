import { InputError } from '../../base/errors.ts';
import { setting } from '../../base/settings.ts';
import type { Lesson, Query } from '../lesson.ts';

export interface PickedQuery {
  question: string;
  /** Absent for a question of the learner's own. */
  query?: Query;
}

/** The argument wins over the setting, and the setting over the file. */
export function pickQuery({ queries }: Lesson, inFile: unknown, argument?: string): PickedQuery {
  const fromSetting = setting('QUERY_TO_RUN');
  const choice = (argument ?? fromSetting ?? String(inFile)).trim();
  const isQuestion =
    /\p{L}/u.test(choice) && (argument ?? fromSetting ?? typeof inFile === 'string');
  if (isQuestion)
    return { question: choice, query: queries.find(({ request }) => request === choice) };

  const query = /^\d+$/.test(choice) ? queries[Number(choice) - 1] : undefined;
  if (query) return { question: query.request, query };
  const origin =
    argument !== undefined
      ? 'The argument'
      : fromSetting
        ? 'The QUERY_TO_RUN setting'
        : 'QUERY_TO_RUN';
  const choices = queries.map(({ request }, index) => `${index + 1}  ${request}`);
  throw new InputError(
    `${origin} is ${choice || 'empty'}, and this lesson has no such query.`,
    [
      'Choose one of these by its number, or give a question of your own in quotes:',
      ...choices,
    ].join('\n'),
  );
}
