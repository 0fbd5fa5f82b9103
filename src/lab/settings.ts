import { MODEL } from '../../shared/model.ts';
import { InputError } from '../base/errors.ts';
import { chosenModel, type ParsedChoice, parseModelChoice } from '../model/model-choice.ts';
import { FILE_LIMITS } from './limits.ts';

/** The model that `name` stands for. Without a name, the one that the lessons use. */
export function modelNamed(name: string | undefined, origin: string): ParsedChoice {
  return name === undefined ? chosenModel(MODEL) : parseModelChoice(name, origin);
}

export function checkRepeat(given: string | number, origin: string): number {
  const repeat = Number(given);
  if (Number.isInteger(repeat) && repeat >= 1 && repeat <= FILE_LIMITS.repeats) return repeat;
  throw new InputError(
    `${origin} is "${given}".`,
    `Give a whole number from 1 to ${FILE_LIMITS.repeats}.`,
  );
}
