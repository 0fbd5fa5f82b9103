// Keys and columns that the lab does not read. A misspelt one must not pass for a check.
import { distance } from 'fastest-levenshtein';
import { activity } from '../base/activity.ts';
import { didYouMean, nearest } from '../base/nearest.ts';
import { shorten } from '../base/phrases.ts';
import { bareName, FIELD_SPELLINGS, fieldsNamed } from './fields.ts';

// Each is a letter or two from a known key, and means something else.
const REMARKS = /^(tasks?|orgs?|requester|.*id)$/;
const STEP_KEYS = ['reply', 'result', 'approval'];

function isSlipFor(name: string, known: string): boolean {
  const edits = distance(name, known);
  const letters = (word: string): string => [...word].sort().join('');
  const isLong = known.length >= 7 && name[0] === known[0];
  return edits === 1 || (edits === 2 && (isLong || letters(name) === letters(known)));
}

/** Says so when a key that is not read is close to one that is. */
export function findMisspeltKey(keys: string[]): string | undefined {
  for (const key of keys) {
    const name = bareName(key);
    if (REMARKS.test(name) || FIELD_SPELLINGS.includes(name)) continue;
    if (STEP_KEYS.includes(name)) {
      return `"${key}" is read only inside steps${name === 'result' ? ', and lookups go under results' : ''}. Move it, or rename it if it is a remark.`;
    }
    const [meant] = fieldsNamed(FIELD_SPELLINGS.filter((known) => isSlipFor(name, known))).filter(
      Boolean,
    );
    if (meant)
      return `"${shorten(key, 60)}" is not read. Did you mean ${meant}? If it is a remark, rename it.`;
  }
  return undefined;
}

function hintFor(key: string): string {
  const name = bareName(key);
  const [field] = fieldsNamed([nearest(name, FIELD_SPELLINGS) ?? '']);
  if (FIELD_SPELLINGS.includes(name)) return `${field} is given twice, or this holds only remarks`;
  return didYouMean(name, FIELD_SPELLINGS) ? `did you mean ${field}?` : `nearest: ${field}`;
}

export function noteUnread(keys: string[], name: string): void {
  if (keys.length === 0) return;
  const named = keys.map((key) => `"${shorten(key, 60)}" (${hintFor(key)})`);
  activity.emit('notice', `${name}: the lab does not read ${shorten(named.join(', '), 2000)}.`);
}
