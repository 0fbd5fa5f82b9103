import { twoDigits } from './calendar.ts';
import { type Mention, spanOf } from './mention.ts';

const TIME =
  /(?<![\d.])(\d{1,2})(?::(\d\d))?(?::\d\d)?(?: ?([ap])\.?m\b| in the (morning|afternoon|evening))|(?<![\d:])(\d{1,2}):(\d\d)(?::\d\d)?(?!\d)|\b(noon|midnight)\b/gi;
const DAY = 24 * 60;
const SHIFTS: Record<string, number> = { 'half past': 30, 'quarter past': 15, 'quarter to': -15 };
const SHIFTED = new RegExp(`\\b(${Object.keys(SHIFTS).join('|')}) $`, 'i');

export function findTimes(text: string): Mention[] {
  return [...text.matchAll(TIME)].flatMap((match): Mention[] => {
    const [, hours, minutes, letter, partOfDay, plainHours, plainMinutes] = match;
    const half = letter?.toLowerCase() ?? (partOfDay && (/morning/i.test(partOfDay) ? 'a' : 'p'));
    const written = Number(hours ?? plainHours ?? (/noon/i.test(match[0]) ? 12 : 0));
    const hour = half ? (written % 12) + (half === 'p' ? 12 : 0) : written;
    const minute = Number(minutes ?? plainMinutes ?? 0);
    if (written > (half ? 12 : 23) || minute > 59) return [];
    const { start, end } = spanOf(match);
    const [lead = '', words = ''] = SHIFTED.exec(text.slice(Math.max(0, start - 14), start)) ?? [];
    const total = (hour * 60 + minute + (SHIFTS[words.toLowerCase()] ?? 0) + DAY) % DAY;
    const time = `${twoDigits(Math.floor(total / 60))}:${twoDigits(total % 60)}`;
    return [{ kind: 'time', time, start: start - lead.length, end }];
  });
}
