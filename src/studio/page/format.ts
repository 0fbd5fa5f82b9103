export { count, duration, percent } from '../../base/phrases.ts';

/** `city: "Rome", days: 3` */
export function argumentsText(input: unknown): string {
  if (typeof input !== 'object' || input === null) return JSON.stringify(input) ?? '';
  return Object.entries(input)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ');
}
