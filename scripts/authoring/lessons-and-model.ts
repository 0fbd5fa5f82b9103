import { ModelError } from '../../shared/errors.ts';
import { lessonIds, loadLesson } from '../../shared/lesson/course.ts';
import type { LoadedLesson } from '../../shared/lesson/lesson.ts';
import { MODEL } from '../../shared/model.ts';
import { connect } from '../../shared/providers/connect.ts';
import type { Connection } from '../../shared/providers/connection.ts';
import { chosenModel } from '../../shared/providers/model-choice.ts';

export function namedOrAllLessons(named?: string): Promise<LoadedLesson[]> {
  return Promise.all((named === undefined ? lessonIds() : [named]).map(loadLesson));
}

export async function connectLive(command: string): Promise<Connection> {
  const connection = await connect(chosenModel(MODEL));
  if (connection.source.kind === 'live') return connection;
  throw new ModelError(
    `${command} needs a language model, and the offline router is not one.`,
    'To get one: npm run doctor',
  );
}
