import { InputError } from '../errors.ts';
import { FILE_LIMITS } from '../limits.ts';

export function tooDeep(place: string): InputError {
  return new InputError(
    `${place} is nested more than ${FILE_LIMITS.depth} levels deep, which is the limit.`,
    'Check that it is the right file, or flatten it.',
  );
}

/** Through YAML aliases or objects in code, a short text can hold itself, or unfold into gigabytes. */
export function checkUnfolded(root: unknown, place: string): void {
  // The fewest characters that it would take to write out.
  let size = 0;
  function walk(value: unknown, depth: number): void {
    size += typeof value === 'string' ? value.length + 2 : 2;
    if (size > FILE_LIMITS.fileMegabytes * 2 ** 20) {
      throw new InputError(
        `${place} is over the limit of ${FILE_LIMITS.fileMegabytes} MB once its aliases are written out.`,
        'Repeat less of it.',
      );
    }
    if (typeof value !== 'object' || value === null) return;
    if (depth > FILE_LIMITS.depth) throw tooDeep(place);
    for (const item of Object.values(value)) walk(item, depth + 1);
  }
  walk(root, 1);
}
