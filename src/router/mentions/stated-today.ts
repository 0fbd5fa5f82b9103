import type { Day, Mention } from './mention.ts';

const SAYS_TODAY = /\btoday(?:['’]s date)?(?: is|:) (?:\w+day,? )?(?:the )?/i;

/** "Today is 25 April 2023" sets the clock for the rest of a request, and is itself no value. */
export function statedToday(
  text: string,
  mentions: Mention[],
): { day: Day; start: number; end: number } | undefined {
  const match = SAYS_TODAY.exec(text);
  if (!match) return undefined;
  const at = match.index + match[0].length;
  const date = mentions.find(({ start, end }) => start <= at && at < end);
  if (date?.kind !== 'date' || !date.day) return undefined;
  return { day: date.day, start: match.index, end: date.end };
}
