import { CHANGING_VERBS, isChangingVerb } from '../text/verbs.ts';
import { wordSet } from '../text/word-set.ts';
import { splitWords } from '../text/words.ts';
import type { RouterTool } from '../types.ts';

/** As often nouns as verbs: "Order status" changes nothing, "Order a taxi" does. */
const ALSO_NOUNS = wordSet(`
  archive book change charge commit copy deposit file grant issue lock order pay place post purchase
  record refund schedule store transfer
`);
/** A request may hold these for many reasons. They tell of a change only where a description opens. */
const OPENS_WITH_A_SWITCH =
  /^\s*(?:(?:start|stop|scale|toggle)(?:s\b| (?:an?|the) )|(?:turn|switche?)s? (?:\w+ ){0,3}(?:on|off)\b)/i;
const OBJECT_OPENERS = wordSet('a an the my your their it them one all new for to from');
const NOUN_TAILS = wordSet(
  'status detail details history lookup search information policy list count and of',
);
/** A verb stands first in its sentence, or after one of these. */
const BEFORE_A_VERB = wordSet('to and or then will also this it tool function that');

const ARTICLES = wordSet('a an the it them');
/** What stands before the "to" or "for" of a tool's purpose. */
const MEANS = /^(?:use|used|wants?|asks?|users?|it|this|tool|function|you)$/;

const SAYS_READ_ONLY =
  /\bread[- ]only\b|\b(?:changes|writes|modifies) (?:nothing|no data)\b|\bno side[- ]effects\b/i;
const SAYS_CHANGES =
  /\b(?:changes|modifies|writes|mutates) (?:\w+ )?(?:data|state|records?)\b|\b(?:destructive|irreversible|cannot be undone|side[- ]effects?|write (?:action|operation))\b/i;
const DENIAL = /\b(?:not|never|cannot|without|\w+n['’]t)\b(?! be undone)[^,;]*/gi;

/** Whether a tool says that it changes data. Its name is not asked: it has to say so. */
export function changesData({ description, annotations }: RouterTool): boolean {
  if (annotations?.readOnlyHint === true) return false;
  if (annotations?.destructiveHint === true || annotations?.readOnlyHint === false) return true;
  if (!description || SAYS_READ_ONLY.test(description)) return false;
  const sentences = description.split(/[.;:!?\]](?:\s|$)|\n/).map((s) => s.replace(DENIAL, ''));
  if (OPENS_WITH_A_SWITCH.test(description)) return true;
  return sentences.some((sentence) => SAYS_CHANGES.test(sentence) || hasChangingVerb(sentence));
}

function hasChangingVerb(sentence: string): boolean {
  const words = splitWords(sentence);
  return words.some((word, index) => {
    const verb = word.plain.replace(/ies$/, 'y').replace(/(?<=sh)es$|(?<!s)s$/, '');
    const before = words[index - 1]?.plain;
    const after = words[index + 1]?.plain ?? '';
    if (before === 'for' && word.plain.endsWith('ing') && isChangingVerb(word))
      return MEANS.test(words[index - 2]?.plain ?? 'use');
    if (!CHANGING_VERBS.has(verb)) return false;
    // "Given an id, deletes the user."
    if (sentence[word.start - 2] === ',' && verb !== word.plain && ARTICLES.has(after)) return true;
    if (before === undefined || before.endsWith('ly')) {
      return !(ALSO_NOUNS.has(word.plain) && NOUN_TAILS.has(after));
    }
    if (!BEFORE_A_VERB.has(before) || (after === '' && before === 'and')) return false;
    // "Use to cancel" and "wants to book" say what the tool does; "where to buy" does not.
    if (before === 'to') return MEANS.test(words[index - 2]?.plain ?? '');
    return !ALSO_NOUNS.has(verb) || OBJECT_OPENERS.has(after);
  });
}
