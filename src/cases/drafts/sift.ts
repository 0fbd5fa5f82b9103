import { isRecord, tryParseJson } from '../../base/json.ts';
import { stemsOf } from '../../router/text/words.ts';
import type { LabTool } from '../../tools/lab-tool.ts';
import { proseSentences } from '../../tools/prose.ts';
import { type Assignment, SAMPLE_SUBJECT } from './prompts.ts';

export type DropReason = 'duplicate' | 'echo' | 'not a request';

const LONGEST_REQUEST = 300;
/** The share of their words that makes two texts the same. */
const SAME = 0.8;
const LIST_MARK =
  /^\s*(?:[-*•]\s+|\d+[.):]\s*)?(?:\**(?:user|message|request)(?: \d+)?\**:\**\s*)?/i;
const NOT_A_REQUEST =
  /:$|^#|\[[^\]]*\]|<[^>]*>|\{[^}]*\}|^(?:sure|certainly|here (?:is|are))\b|^(?:tool|needs):/i;

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (isRecord(value) && typeof value.request === 'string') return [value.request];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** The lines of a reply without their numbers and quotes. Some models write a JSON list instead. */
export function requestsIn(reply: string): string[] {
  const text = reply.replace(/<think>[\s\S]*?<\/think>|^```.*$/gm, '');
  const listed = stringsIn(tryParseJson(text));
  return (listed.length > 0 ? listed : text.split('\n'))
    .map((line) =>
      line
        .replace(LIST_MARK, '')
        .trim()
        .replace(/^["“'*]+(.*?)["”'*]+,?$/, '$1'),
    )
    .filter((line) => /\p{L}/u.test(line));
}

function shareIn(words: Set<string>, others: Set<string>): number {
  return [...words].filter((word) => others.has(word)).length / Math.max(words.size, 1);
}

/** "Hi" has no telling word, so its own letters stand in. */
function wordsOfDraft(text: string): Set<string> {
  const stems = stemsOf(text);
  return new Set(stems.length > 0 ? stems : [text.toLowerCase().replace(/\P{L}/gu, '')]);
}

/** It would pass for its likeness to the tool's own words, and so would test nothing. */
function isEcho(request: string, tool: LabTool, isIndirect: boolean): boolean {
  if (/[_-]|[a-z][A-Z]/.test(tool.name) && request.includes(tool.name)) return true;
  const words = wordsOfDraft(request);
  if (isIndirect && shareIn(words, wordsOfDraft(tool.description)) > 0.5) return true;
  return [tool.description, ...proseSentences(tool.description)].map(wordsOfDraft).some((said) => {
    const isRepeated = shareIn(said, words) >= SAME;
    return isRepeated && (said.size > 3 || shareIn(words, said) >= SAME);
  });
}

/** Returns a function that says why a draft should go. It remembers those that it lets through. */
export function createSieve(): (request: string, from: Assignment) => DropReason | undefined {
  const kept: Set<string>[] = [];
  return (request, { tool, kind, question }) => {
    const words = wordsOfDraft(request);
    const isSame = (other: Set<string>): boolean =>
      Math.min(shareIn(words, other), shareIn(other, words)) >= SAME;
    const isBorrowed = SAMPLE_SUBJECT.test(request) && !SAMPLE_SUBJECT.test(question);
    if (request.length > LONGEST_REQUEST || NOT_A_REQUEST.test(request) || isBorrowed)
      return 'not a request';
    if (tool && isEcho(request, tool, kind === 'indirect')) return 'echo';
    if (kept.some(isSame)) return 'duplicate';
    kept.push(words);
    return undefined;
  };
}
