import { shorten } from '../../base/phrases.ts';
import { isChangingVerb, isPlainVerb } from '../../router/text/verbs.ts';
import { wordSet } from '../../router/text/word-set.ts';
import { meaningfulWords, splitWords, stemsOf, type Word } from '../../router/text/words.ts';
import { changesData } from '../../router/tools/changes-data.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';

const FEWEST_TELLING_WORDS = 2;
const FILLER = new Set(
  stemsOf(`data info information stuff things details results returns retrieves fetches handles
  handler processes manages performs runs executes calls tool function helper utility api endpoint
  operation action task input output value item various general generic useful relevant
  misc todo tbd description works system service`),
);
// Wherever these stand in a name they are verbs. "order" and "post" may be nouns.
const SURE_VERBS = wordSet('create delete remove update cancel send');
const READING_WORDS = wordSet(
  'get read query status info details history lookup preview count policy price stats rate',
);

/** Whether a word could tell one tool from another. Any tool "returns data". */
export function isDistinctive(word: Word): boolean {
  return word.meaningful && !FILLER.has(word.stem);
}

export function lintEmptiness({ name: tool, description }: LabTool): Finding[] {
  const mend = 'Say what it returns and when to use it, in the words that people ask with.';
  if (!description.trim()) {
    const reason = 'It has no description, so a model can only guess from its name.';
    return [{ rule: 'blank', level: 'warning', tool, reason, mend }];
  }
  const telling = new Set(
    splitWords(description)
      .filter(isDistinctive)
      .map(({ stem }) => stem),
  );
  // In a script that is written without spaces, one "word" can be a whole sentence.
  const isUnspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{4}/u.test(description);
  const isAboutOneThing =
    telling.size === 1 && /\b(a specific|a given|a single|by its)\b/i.test(description);
  if (telling.size >= FEWEST_TELLING_WORDS || isAboutOneThing || isUnspaced) return [];
  const reason = `"${shorten(description.trim(), 80)}" has too little for a request to match.`;
  return [{ rule: 'vague', level: 'warning', tool, reason, mend }];
}

function changingVerbIn(name: string): Word | undefined {
  if (name === 'add') return undefined; // Alone, it is arithmetic.
  const words = splitWords(name.split('.').at(-1) ?? name);
  if (words.some((word) => isPlainVerb(word) || READING_WORDS.has(word.plain))) return undefined;
  return words.find((word, index) =>
    index === 0 ? isChangingVerb(word) : SURE_VERBS.has(word.plain),
  );
}

/** Only the name can give this away: lint never sees a tool's code. */
export function lintSilentChange(tool: LabTool): Finding[] {
  const verb = changingVerbIn(tool.name);
  if (!verb || tool.annotations?.readOnlyHint || changesData(tool)) return [];
  if (/read[- ]only/i.test(tool.description)) return [];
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
