import { CHANGING_VERBS, isChangingVerb, isReadingVerb, isVerb } from '../text/verbs.ts';
import { splitWords, type Word } from '../text/words.ts';
import type { RouterTool } from '../types.ts';

export interface Action {
  /** `unknown` is for a tool whose words have no verb, a vague one, or two that disagree. */
  effect: 'reads' | 'changes' | 'unknown';
  /** The stems of the verbs that ask for what the tool does. */
  verbs: Set<string>;
}

/** As often nouns as verbs: "Order status" changes nothing, "Order a taxi" does. */
const ALSO_NOUN =
  /^(?:archive|book|change|charge|commit|copy|deposit|file|issue|lock|order|pay|place|post|purchase|record|refund|schedule|store|transfer)s?$/;
const READ_NOUN = /^(?:status|details?|history|info|information|policy|list|count|date|of|and)$/;
const VAGUE_VERB =
  /^(?:handle|manage|perform|generate|conduct|cover|deal|help|know|take|offer|work)s?$/;
/** In `place_order` and `send_email` it is the noun that people use as the verb. */
const LIGHT_VERB = /^(?:add|create|issue|make|place|process|request|send|set|submit)$/;
/** `return_book` and `check_in` only seem to read, and `get_or_create` does more than that. */
const NAMED_FOR_A_CHANGE =
  /^(?:return|report|give) \w+(?: \w+)?$|^check ?(?:in|out)\b| (?:and|or) (?:create|delete|replace|update)\b/;
const OBJECT_OPENER = /^(?:an?|the|my|your|their|you|it|them|one|all|new|someone|up|out|off)$/;
const AFTER_A_NOUN =
  /^,|^ (?:of|for|in|on|from|between|and|about|by|at|near|to|with|per|are|that)\b/;
const PREAMBLE = /^(?:a|the|this|it|used?|tool|function|that|to|for|will|also|\w{4,}ly)$/;
const PURPOSE = /(?:\b(?:used?|wants?|asks?|asked|users?|it|this|tool|function|you)|,) to $/i;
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
  const said = description
    .replace(DENIAL, '')
    .replace(/^turns?(?= [^.]{1,80} into )/i, 'converts')
    .replace(/\b(?:lets|allows) (?:you|(?:the |a )?users?)(?: to)? /gi, 'use to ');
  const sentences = said.replace(SAYS_CHANGES, '').split(/[.;:!?\]]\s|["“\n]/);
  const described = sentences.map(verbsOf);
  const opening = described[0]?.find(({ isOpening }) => isOpening);
  const words = splitWords(name).filter(({ plain }) => plain !== 'tool');
  const known = words.filter((word) => CHANGING_VERBS.has(word.plain) || isReadingVerb(word));
  const sure = known.find(({ plain }) => !ALSO_NOUN.test(plain));
  const named = words.find(({ stem }) => stem === opening?.stem) ?? sure ?? known[0];
  const noun = LIGHT_VERB.test(named?.plain ?? '') ? words.slice(-1) : [];
  const asVerb = noun.filter((word) => isVerb(word) || isVerb({ ...word, plain: word.stem }));
  const own = [...described.flat(), ...asVerb, named ?? ((words[1] ?? opening) && words[0])];
  const verbs = new Set(own.flatMap((word) => word?.stem ?? []));

  const readOnly = annotations?.readOnlyHint ?? (annotations?.destructiveHint ? false : undefined);
  if (readOnly ?? SAYS_READ_ONLY.test(description)) return { effect: 'reads', verbs };
  const isNamedSo = NAMED_FOR_A_CHANGE.test(words.map(({ plain }) => plain).join(' '));
  if (readOnly === false || isNamedSo || SAYS_CHANGES.test(said))
    return { effect: 'changes', verbs };
  // "Finds a slot and books it" changes data. "Finds flights. Use it to book a trip" may not.
  const changes = described.flat().filter(isChangingVerb);
  const ofText = changes.some(({ plain }) => plain.endsWith('s')) ? 'changes' : effectOf(opening);
  const isRead =
    READ_NOUN.test(words.at(-1)?.plain ?? '') || (ofText === 'reads' && opening?.stem !== 'return');
  const isNoun = !sure && (isRead || (!!description && !opening));
  const ofName = isNoun ? (ofText ?? (isRead ? 'reads' : undefined)) : effectOf(named);
  const [effect, other] = new Set([ofText, effectOf(changes[0]), ofName].filter(Boolean));
  return { effect: effect && !other ? effect : 'unknown', verbs };
}

function effectOf(verb: Word | undefined): Action['effect'] | undefined {
  if (!verb || VAGUE_VERB.test(verb.plain)) return undefined;
  return isReadingVerb(verb) ? 'reads' : 'changes';
}

/** One such word makes "Books, takes or cancels" a list of verbs. */
function isOnlyVerb(word: Word): boolean {
  return word.stem === 'take' || (isChangingVerb(word) && !ALSO_NOUN.test(word.plain));
}

/** A verb opens its sentence, states a purpose ("use it to pay"), or is joined to another verb. */
function verbsOf(sentence: string): (Word & { isOpening: boolean })[] {
  const words = splitWords(sentence);
  const opening = words.find(({ plain }) => !PREAMBLE.test(plain));
  const verbs: ReturnType<typeof verbsOf> = [];
  words.forEach((word, at) => {
    if (!(word.meaningful || isReadingVerb(word)) || /[^e]ed$/.test(word.plain)) return;
    const next = words[at + 1]?.plain ?? '';
    const lead = sentence.slice(Math.max(0, word.start - 16), word.start);
    const tail = sentence.slice(word.end, word.end + 10);
    const hasObject = OBJECT_OPENER.test(next);
    const mayBeNoun = ALSO_NOUN.test(word.plain);
    const opensNouns = tail[0] === ',' && !words.slice(at + 1, at + 4).some(isOnlyVerb);
    const isNoun = mayBeNoun && (READ_NOUN.test(next) || opensNouns);
    const isKnown =
      isReadingVerb(word) ||
      /^(?:turn|switch)$/.test(word.stem) ||
      (isChangingVerb(word) && !isNoun);
    const isConjugated = /[^su]s$/.test(word.text) && !AFTER_A_NOUN.test(tail);
    const isOpening = word === opening && !!(isKnown || hasObject || isConjugated);
    const isJoined = /(?:\b(?:or|and|then)|,) $/.test(lead);
    const isSecond = isJoined && (hasObject || (isConjugated && next && isKnown && !mayBeNoun));
    const gap = sentence.slice(verbs.at(-1)?.end ?? word.start, word.start);
    const isChained = /^(?:,|,? or|,? and) $/.test(gap);
    const isLed =
      /\b(?:to|can|you) $|[/(]$/.test(lead) || (/\b(?:or|and) $/.test(lead) && !mayBeNoun);
    const isGoal = isLed && isVerb(word) && !isReadingVerb(word) && effectOf(verbs[0]) !== 'reads';
    if (isOpening || isSecond || isChained || isGoal || PURPOSE.test(lead))
      verbs.push({ ...word, isOpening: word === opening });
  });
  return verbs;
}
