import { isNegated, isTelling, sentencesIn, wordsIn } from './vocabulary.ts';

// "Lists all messages" claims nothing. A claim follows words such as "use it for" or "answers".
const LEADS_TO_A_CLAIM =
  /(^|(?<!(search|look)\w* )\bfor|\b(on|in|to|with|about|answers?|handles?|does|do|knows?|asks?|covers?))\s*(\w+ly\s+)?$/i;
const EVERY_REQUEST =
  /\b((any|every|all)( [\w'-]+){0,3}? (question|request|query|querie|task|topic|message|prompt|case|need|situation)s?|everything|anything|whatever)\b/gi;
const ALWAYS =
  /\balways (?:be )?(?:use|call|pick|choose|prefer|try)\w*|\b(?:use|call) (?:\w+ ){1,2}(?:always|every time)|\bthe only tool|\bno matter what|\bover (all|any|every) other/i;
const AND_THE_REST = /\b(?:and|or|plus) (?:everything|anything)(?: else)?\s*$/i;

/** Words that sound like a limit and set none, least of all for a travel assistant. */
const NO_LIMIT =
  /^(travel\w*|trips?|(travel|trip)-related|customers?|people|single|cases?|situations?|topics?|messages?|prompts?|kinds?|types?|else|first|pick|choose|prefer\w*|try|time|matter|says?|possible|ever)$/;
/** "Any such question" points back at what the description has already said. */
const POINTS_BACK =
  /\b(such|these|those|similar|(?<!-)related|(about|like|of|on) (it|this|that|them))\b/i;

function setsLimit(text: string): boolean {
  return (
    POINTS_BACK.test(text) || wordsIn(text).some((word) => isTelling(word) && !NO_LIMIT.test(word))
  );
}

function boastIn(sentence: string): string | undefined {
  const always = ALWAYS.exec(sentence)?.[0];
  if (always && !setsLimit(sentence) && !isNegated(sentence)) return sentence;
  if (AND_THE_REST.test(sentence) && !isNegated(sentence)) return sentence;

  for (const { index } of sentence.matchAll(EVERY_REQUEST)) {
    const before = sentence.slice(0, index);
    if (!LEADS_TO_A_CLAIM.test(before)) continue;
    const [claim = '', ...after] = sentence.slice(index).split(/[,:(]/);
    // "If it is about rain, use this for any question", or "For anything else, use another tool".
    const isConditional = /^\s*(if|when|for)\b/i.test(before) && setsLimit(before);
    const isHandedOn =
      /\b(else|other)\b/i.test(claim) && !/\bthis\b/i.test(after.join()) && after.length > 0;
    const isDenied = isNegated(before + claim);
    const isLimited = [claim, ...after.filter((part) => /^\s*that\b/i.test(part))].some(setsLimit);
    if (!isLimited && !isConditional && !isHandedOn && !isDenied) return before + claim;
  }
  return undefined;
}

/** The words with which a description claims every request. "Any question about rain" does not. */
export function findBoast(description: string): string | undefined {
  return sentencesIn(description)
    .map((sentence) => boastIn(sentence.trim()))
    .find(Boolean);
}
