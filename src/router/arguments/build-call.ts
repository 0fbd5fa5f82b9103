import type { Tool } from '../tools/catalogue.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Value } from '../types.ts';

type Args = Record<string, Value>;

/** The names of what a tool still requires, once the named parameters have values. */
export function findMissing({ parameters, requiredKeys }: Tool, names: Set<string>): string[] {
  const filled = parameters.filter(({ name }) => names.has(name));
  const missing = parameters.filter((parameter) => {
    if (!parameter.requiredInParent || names.has(parameter.name)) return false;
    // Once part of an optional object is given, the rest of what it requires is needed too.
    return parameter.required || filled.some((other) => parentOf(other) === parentOf(parameter));
  });
  const keys = new Set([...filled, ...missing].map(({ path }) => path[0]));
  return missing.map(({ name }) => name).concat(requiredKeys.filter((key) => !keys.has(key)));
}

function parentOf({ path }: Parameter): string {
  return path.slice(0, -1).join('.');
}

/** Turns `address.city` back into a nested object. */
export function nest(entries: { path: string[]; value: Value }[]): Args {
  const keys = new Set(entries.map(({ path }) => path[0] ?? ''));
  // Unlike assignment, fromEntries takes __proto__ for an ordinary key.
  return Object.fromEntries(
    [...keys].map((key): [string, Value] => {
      const inside = entries
        .filter(({ path }) => path[0] === key)
        .map(({ path, value }) => ({ path: path.slice(1), value }));
      return [key, inside[0]?.path.length === 0 ? inside[0].value : nest(inside)];
    }),
  );
}
