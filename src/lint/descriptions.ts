import { shorten } from '../base/phrases.ts';
import { isChangingVerb, isPlainVerb, isVerb } from '../router/text/verbs.ts';
import { wordSet } from '../router/text/word-set.ts';
import { meaningfulWords, splitWords, type Word } from '../router/text/words.ts';
import { changesData } from '../router/tools/changes-data.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import {
  baseForm,
  fromItsVerb,
  isEmptyVerb,
  isLookupVerb,
  proseSentences,
  tellingWords,
} from '../tools/prose.ts';
import type { Finding } from './finding.ts';

// Wherever these stand in a name they are verbs. "order" and "post" may be nouns.
const SURE_VERBS = wordSet('create delete remove update cancel send');
const READING_WORDS = wordSet(
  'get read query status info details history lookup preview count policy price stats rate',
);
/** After a first word, these show that it is a verb. */
const OBJECT_OPENERS = wordSet(
  'a an the all any one my your their multiple several existing new up back',
);
// In a script that is written without spaces, one "word" can be a whole sentence.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{4}/u;
const SAYS_DEPRECATED =
  /^\W*(?:deprecated|obsolete)(?:\s*[^\w\s]|\s+(?:use|in|since|as of|alias|tool)\b|\s*$)|\bthis (?:tool |function |endpoint |command )?(?:is|has been) (?:now )?(?:deprecated|obsolete|superseded)|^\W*(?:(?:superseded|replaced) by\b|(?:no longer supported|do not use)\s*(?:[.;!]|$))/i;

/** A verb and its object are enough: "Opens a ticket", though not "Handles tickets". */
function saysEnough({ name, description }: LabTool): boolean {
  const text = fromItsVerb(description);
  const [first, second] = splitWords(text);
  const telling = tellingWords(text, name).filter((word) => word.start > 0 || !isEmptyVerb(word));
  if (new Set(telling.map(({ stem }) => stem)).size > 1 || UNSPACED.test(description)) return true;
  if (!first || !second || isEmptyVerb(first)) return false;
  const opensWithVerb = isVerb(first) || isLookupVerb(first) || OBJECT_OPENERS.has(second.plain);
  const hasObject = telling.some(({ start }) => start > first.start);
  // In "Echoes the input", the verb says it all.
  const verbTells = telling.length > 0 && !isLookupVerb(first) && OBJECT_OPENERS.has(second.plain);
  return (opensWithVerb && hasObject) || verbTells;
}

export function lintEmptiness(tool: LabTool): Finding[] {
  if (saysEnough(tool)) return [];
  const text = tool.description.trim();
  const reason = text
    ? `"${shorten(text, 80)}" has too little for a request to match.`
    : 'It has no description, so a model can only guess from its name.';
  const mend = 'Say what it returns and when to use it, in the words that people ask with.';
  return [{ rule: text ? 'vague' : 'blank', level: 'warning', tool: tool.name, reason, mend }];
}

function changingVerbIn(name: string): Word | undefined {
  if (name === 'add') return undefined; // Alone, it is arithmetic.
  const words = splitWords(name.split('.').at(-1) ?? name);
  if (words.some((word) => isPlainVerb(word) || READING_WORDS.has(word.plain))) return undefined;
  return words.find((word, index) =>
    index === 0 ? isChangingVerb(word) : SURE_VERBS.has(word.plain),
  );
}

/** "Duplicates a board" tells of a change, though no list of verbs holds every such word. */
function opensWithAction(description: string): boolean {
  const [first, second] = splitWords(fromItsVerb(description));
  if (!first || isLookupVerb(first) || isEmptyVerb(first)) return false;
  const isEnglish =
    /\b(the|an?|for|of|to|with|and|by|in|on|management|workflow|operations|endpoint|helper)\b/i.test(
      description,
    );
  return !isEnglish || baseForm(first) !== first.plain || OBJECT_OPENERS.has(second?.plain ?? '');
}

/** Only the name can give this away: lint never sees a tool's code. */
export function lintSilentChange(tool: LabTool): Finding[] {
  const verb = changingVerbIn(tool.name);
  if (!verb || tool.annotations?.readOnlyHint || changesData(tool)) return [];
  if (/read[- ]only/i.test(tool.description) || opensWithAction(tool.description)) return [];
  if (meaningfulWords(tool.description).some(({ stem }) => stem === verb.stem)) return [];
  return [
    {
      rule: 'silent-change',
      level: 'warning',
      tool: tool.name,
      reason: `Its name says "${verb.plain}", but its description does not say that it changes anything. It may be called for a mere question, and nobody is asked to confirm.`,
      mend: 'Begin with the verb for what it does, and add "This changes data."',
    },
  ];
}

export function lintDeprecated({ name, description }: LabTool): Finding[] {
  const sentences = proseSentences(description);
  const isMarked = /[[(]deprecated\b[^\])]*[\])]\W*$/i.test(sentences[0] ?? '');
  // An item in a list is about one of the tool's options.
  const isSaid = sentences.some((each) => !/^[-*] /.test(each) && SAYS_DEPRECATED.test(each));
  if (!isMarked && !isSaid) return [];
  return [
    {
      rule: 'deprecated',
      level: 'warning',
      tool: name,
      reason: 'It says that it is deprecated, yet it is still offered, and a model may call it.',
      mend: 'Take it out of the list. Old callers can still be served without offering it.',
    },
  ];
}
