import { MODEL } from '../../shared/model.ts';
import { ModelError } from '../../src/base/errors.ts';
import { lessonIds, loadLesson } from '../../src/course/course.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { connect } from '../../src/model/connect.ts';
import type { Connection } from '../../src/model/connection.ts';
import { chosenModel } from '../../src/model/model-choice.ts';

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
