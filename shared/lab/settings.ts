import { InputError } from '../errors.ts';
import { MODEL } from '../model.ts';
import { connect } from '../providers/connect.ts';
import type { Connection } from '../providers/connection.ts';
import { chosenModel, parseModelChoice } from '../providers/model-choice.ts';
import { LIMITS } from './limits.ts';

/** The model that `name` stands for. Without a name, the one that the lessons use. */
export function connectModel(name: string | undefined, origin: string): Promise<Connection> {
  return connect(name === undefined ? chosenModel(MODEL) : parseModelChoice(name, origin));
}

export function checkRepeat(given: string | number, origin: string): number {
  const repeat = Number(given);
  if (Number.isInteger(repeat) && repeat >= 1 && repeat <= LIMITS.repeats) return repeat;
  throw new InputError(
    `${origin} is "${given}".`,
    `Give a whole number from 1 to ${LIMITS.repeats}.`,
  );
}
