export { count, duration, percent } from '../../base/phrases.ts';

/** `city: "Rome", days: 3` */
export function argumentsText(
  input: unknown,
  textOf: (value: unknown) => string = JSON.stringify,
): string {
  if (typeof input !== 'object' || input === null) return JSON.stringify(input) ?? '';
  return Object.entries(input)
    .map(([name, value]) => `${name}: ${textOf(value)}`)
    .join(', ');
}
