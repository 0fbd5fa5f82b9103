import * as modelFile from '../../shared/model.ts';
import { connectThrough } from './connect-through.ts';
import type { Connection } from './connection.ts';
import { isCourseModel } from './course-model.ts';
import type { Model, ModelObject } from './define-model.ts';
import { chosenModel, type ParsedChoice } from './model-choice.ts';

/** A model's name, or any AI SDK model, made ready to call. shared/model.ts supplies the providers. */
export async function connect(wanted: ParsedChoice | ModelObject): Promise<Connection> {
  if (!('doGenerate' in wanted)) return connectThrough(modelFile, wanted);
  if (!isCourseModel(wanted)) return (await import('./hosted/object.ts')).connectObject(wanted);
  // A lesson's model, perhaps inside the lesson's own middleware, leads to the chosen one.
  const { source } = await connect(chosenModel(modelFile.MODEL));
  return { model: wanted as Model, source: { ...source, uncached: true } };
}
