import { messageOf } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { didYouMean } from '../base/nearest.ts';
import { shorten } from '../base/phrases.ts';
import { isMatcher, MATCHER_KEYS, patternOf } from './matchers.ts';
import { refusesObjects, type Shape, shapeAt } from './shape.ts';

function findPatternProblem(source: unknown): string | undefined {
  if (typeof source !== 'string' || !source) return 'matches needs a regular expression, as text.';
  try {
    patternOf(source);
    return undefined;
  } catch (error) {
    return `matches has a bad pattern (${shorten(messageOf(error), 200)}).`;
  }
}

function findKeyProblem(key: string, value: unknown, shape: Shape): string | undefined {
  switch (key) {
    case 'anyOf':
      if (!Array.isArray(value) || value.length === 0) return 'anyOf needs a list of choices.';
      return value.map((choice) => findMatcherProblem(choice, shape)).find(Boolean);
    case 'contains': {
      const parts = [value].flat();
      if (parts.length === 0 || parts.some((part) => part === '' || part === null)) {
        return 'contains needs something to look for.';
      }
      const item = shapeAt(shape, 0);
      if (item.forms.length > 0 || !parts.some(isRecord)) {
        return parts.map((part) => findMatcherProblem(part, item)).find(Boolean);
      }
      return 'contains takes text here. For one of several, put each contains inside an anyOf.';
    }
    case 'matches':
      return findPatternProblem(value);
    case 'between': {
      const [low, high, ...more] = [value].flat();
      const isRange =
        typeof low === 'number' && typeof high === 'number' && low <= high && more.length === 0;
      return isRange ? undefined : 'between needs two numbers, the lower first: [1, 5]';
    }
    case 'absent':
      return typeof value === 'boolean' ? undefined : 'absent is true or false.';
    case 'not':
      return findMatcherProblem(value, shape);
    default:
      return `a matcher has "${shorten(key, 60)}". ${didYouMean(key, MATCHER_KEYS)}Its keys are ${MATCHER_KEYS.join(', ')}.`;
  }
}

/** What is wrong with any matcher inside an expected value. */
export function findMatcherProblem(value: unknown, shape: Shape): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const entries = Object.entries(value);
  // Where the schema takes no object, an object can only be meant as a matcher.
  if (isMatcher(value, shape) || (isRecord(value) && refusesObjects(shape))) {
    if (entries.length === 0) return `a matcher is empty. Its keys are ${MATCHER_KEYS.join(', ')}.`;
    return entries.map(([key, item]) => findKeyProblem(key, item, shape)).find(Boolean);
  }
  return entries
    .map(([key, item]) =>
      findMatcherProblem(item, shapeAt(shape, Array.isArray(value) ? +key : key)),
    )
    .find(Boolean);
}
