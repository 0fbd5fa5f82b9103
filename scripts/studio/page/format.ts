export { count, duration } from '../../../shared/phrases.ts';

/** Never rounds a doubt up to 100%, or a chance down to 0%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return share > 0.99 && share < 1 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** `city: "Rome", days: 3` */
export function argumentsText(input: unknown): string {
  if (typeof input !== 'object' || input === null) return JSON.stringify(input) ?? '';
  return Object.entries(input)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ');
}
