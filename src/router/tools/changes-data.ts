import { CHANGING_VERBS, isChangingVerb, isReadingVerb, isVerb } from '../text/verbs.ts';
import { wordSet } from '../text/word-set.ts';
import { splitWords, type Word } from '../text/words.ts';
import type { RouterTool } from '../types.ts';

export interface Action {
  /** `unknown` is for a tool whose words have no verb, a vague one, or two that disagree. */
  effect: 'reads' | 'changes' | 'unknown';
  /** The stems of the verbs that ask for what the tool does. */
  verbs: Set<string>;
}

/** As often nouns as verbs: "Order status" changes nothing, "Order a taxi" does. */
const ALSO_NOUNS = wordSet(`
  archive book change charge commit copy deposit file grant issue lock order pay place post purchase
  record refund schedule store transfer
`);
const READ_NOUN = /^(?:status|details?|history|info|information|policy|list|count|date|of)$/;
const VAGUE_VERB = /^(?:handle|manage|perform|generate|conduct|cover|deal|help|know)s?$/;
/** In `place_order` and `send_email` it is the noun that people use as the verb. */
const LIGHT_VERB = /^(?:add|create|issue|make|place|process|request|send|set|submit)$/;
/** `return_book` and `check_in` only seem to read, and `get_or_create` does more than that. */
const NAMED_FOR_A_CHANGE =
  /^(?:return|report|give) (?:an? )?\w+$|^check (?:in|out)\b| (?:and|or) (?:create|delete|replace|update)\b/;
const OBJECT_OPENER = /^(?:an?|the|my|your|their|you|it|them|one|all|new|someone)$/;
const PREAMBLE =
  /^(?:a|the|this|it|used?|tool|function|that|to|for|will|also|lets|allows|you|users?|\w{4,}ly)$/;
const PURPOSE = /(?:\b(?:used?|wants?|ask(?:s|ed)?|users?|it|this|tool|function|you)|,) to $/i;
const SAYS_READ_ONLY =
  /\bread[- ]only\b|\b(?:changes|writes|modifies) (?:nothing|no data)\b|\bno side[- ]effects\b/i;
const SAYS_CHANGES =
  /\b(?:changes|modifies|writes|mutates) (?:\w+ )?(?:data|state|records?)\b|\b(?:destructive|irreversible|cannot be undone|side[- ]effects?|write (?:action|operation))\b/i;
const DENIAL = /\b(?:not|never|cannot|without|\w+n['’]t)\b(?! be undone)[^,;.]*/gi;

/** Whether a tool says that it changes data. Its name is not asked: it has to say so. */
export function changesData(tool: RouterTool): boolean {
  return readAction({ ...tool, name: '' }).effect === 'changes';
}

/** A verb that the router has never met counts as a change: only reading has to be shown. */
export function readAction({ name, description = '', annotations }: RouterTool): Action {
  const words = splitWords(name).filter(({ plain }) => plain !== 'tool');
  const said = description.replace(DENIAL, '').replace(/^turns?(?= [^.]{1,80} into )/i, 'converts');
  const sentences = said
    .replace(SAYS_CHANGES, '')
    .split(/[.;:!?\]]\s|["“\n]/)
    .map(verbsOf);
  const described = sentences.flatMap(({ verbs }) => verbs);
  const opening = sentences[0]?.opening;
  const known = words.filter((word) => CHANGING_VERBS.has(word.plain) || isReadingVerb(word));
  const named =
    words.find(({ stem }) => stem === opening?.stem) ??
    known.find(({ plain }) => !ALSO_NOUNS.has(plain)) ??
    known[0];
  const asVerb = LIGHT_VERB.test(named?.plain ?? '') ? words.slice(-1).filter(isVerb) : [];
  const verbs = new Set(
    [...described, ...asVerb, named ?? words[0]].flatMap((word) => word?.stem ?? []),
  );

  const readOnly = annotations?.readOnlyHint ?? (annotations?.destructiveHint ? false : undefined);
  if (readOnly ?? SAYS_READ_ONLY.test(description)) return { effect: 'reads', verbs };
  const spelled = words.map(({ plain }) => plain).join(' ');
  const changes = described.filter(isChangingVerb);
  const saysSo = SAYS_CHANGES.test(said) || NAMED_FOR_A_CHANGE.test(spelled);
  if (readOnly === false || saysSo) return { effect: 'changes', verbs };
  // "Finds a slot and books it" changes data. "Finds flights. Use it to book a trip" may not.
  const ofText = changes.some(({ plain }) => plain.endsWith('s')) ? 'changes' : effectOf(opening);
  const isNoun =
    ALSO_NOUNS.has(named?.plain ?? 'order') &&
    (READ_NOUN.test(words.at(-1)?.plain ?? '') ||
      (ofText === 'reads' && opening?.stem !== 'return'));
  const signs = new Set([
    ofText,
    effectOf(changes[0]),
    isNoun ? (ofText ?? 'reads') : effectOf(named),
  ]);
  const [effect = 'unknown', other] = [...signs].filter(Boolean);
  return { effect: other ? 'unknown' : effect, verbs };
}

function effectOf(verb: Word | undefined): Action['effect'] | undefined {
  if (!verb || VAGUE_VERB.test(verb.plain)) return undefined;
  return isReadingVerb(verb) ? 'reads' : 'changes';
}

/** A verb opens its sentence, states a purpose ("use it to pay"), or is joined to another verb. */
function verbsOf(sentence: string): { opening?: Word; verbs: Word[] } {
  const words = splitWords(sentence);
  const opening = words.find(({ plain }) => !PREAMBLE.test(plain));
  const verbs: Word[] = [];
  words.forEach((word, at) => {
    if (!(word.meaningful || isReadingVerb(word)) || /[^e]ed$/.test(word.plain)) return;
    const next = words[at + 1];
    const lead = sentence.slice(Math.max(0, word.start - 16), word.start);
    const hasObject =
      OBJECT_OPENER.test(next?.plain ?? '') ||
      (/\b(?:lets you|to) $/i.test(lead) && word === opening);
    const mayBeNoun = ALSO_NOUNS.has(word.plain.replace(/s$/, ''));
    const isConjugated =
      /[^su]s$/.test(word.text) &&
      (next?.plain === 'or' || (next?.meaningful && next.start === word.end + 1));
    if (word === opening) {
      const isNoun = READ_NOUN.test(next?.plain ?? '') || (mayBeNoun && next?.plain === 'and');
      const isKnown = isChangingVerb(word) && !(isNoun && ALSO_NOUNS.has(word.plain));
      if (
        isKnown ||
        isReadingVerb(word) ||
        hasObject ||
        isConjugated ||
        (!next && /s$/.test(word.text))
      )
        verbs.push(word);
    } else if (
      PURPOSE.test(lead) ||
      (lead.endsWith(' to ') && isVerb(word) && effectOf(verbs[0]) === 'changes')
    )
      verbs.push(word);
    else if (/(?:\b(?:or|and|then)|,) $/.test(lead)) {
      const isChained = words
        .slice(Math.max(0, at - 2), at)
        .some(
          (each) => each === verbs.at(-1) && (each === words[at - 1] || !words[at - 1]?.meaningful),
        );
      if (isChained || hasObject || (isConjugated && isChangingVerb(word) && !mayBeNoun))
        verbs.push(word);
    }
  });
  return { opening: verbs.find((verb) => verb === opening), verbs };
}
