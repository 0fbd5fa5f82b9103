import type { Reading } from '../reading.ts';
import { isChangingVerb, isReadingVerb } from '../text/verbs.ts';
import { stemsOf } from '../text/words.ts';
import type { Tool } from '../tools/catalogue.ts';
import { after, type Clause, spoken, type Token } from './clauses.ts';

const WANT = "(?:(?:i|we)(?:'d| would| really)? |id )?(?:want|need|like|love|wish)";
const MAY_I = '(?:can|could|may) (?:i|we)';
const ASKS = [
  `(?:can|could|would|will) (?:you|u)(?: possibly| mind)?|${WANT}(?: you)? to|let'?s`,
  '(?:do you )?mind|do you think you (?:can|could)|would it be possible to|can some(?:one|body)',
  "(?:if )?you (?:can|could)|i(?:'ve| have)? decided to|any chance you (?:can|could)|is it possible for you to",
  "(?:i|we) (?:have to|must|wanna)|i(?:'m| am) (?:looking|ready) to",
  "(?:i(?: was|'m)? wonder(?:ing)?|it?(?:'d| would) (?:appreciate it|be \\w+)) if you (?:could|would|can)",
  "(?:don't forget|do not forget|remember|make sure|be sure) to",
  // "Can I book…?" asks for it. "Can I close…?" may only ask whether that is allowed.
  `${MAY_I}(?= (?:book|take|order|reserve|buy|apply|schedule|arrange|get|have|make) )`,
].join('|');
/** All that may stand before the verb. Any other opening is no instruction, so a new one fails safe. */
export const POLITE_OPENING = new RegExp(`^(?:(?:${ASKS}) )?(?:help (?:me |us )?(?:to )?)?`);
/** "I want a refund" and "Make a booking" have the verb as a noun. */
const BEFORE_ITS_NOUN = new RegExp(`^(?:${WANT}|make|get|have|issue|request|give me) an? `);
const WANTS = new RegExp(`^${WANT} (?!to )`);
const WISHES = new RegExp(`^(?:${WANT}|${MAY_I}|i(?:'m| am) (?:looking|planning|interested)) `);
const STATES_OR_ASKS =
  /^(?:i|we|you|he|she|they|it|wh\w+|how|do|can|could|should|would|must|know|tell)\b|\b(?:is|are|am|was|were|has|have|had|does|did|will|said|says|told|wrote)\b|n't /;
const UNDOES = /^(?:cancel|reopen|reverse|revert|restore|stop|undo|un(?!i|der)\w{3,})$/;
const TAKES_IT_BACK =
  /\b(?:don['’]?t|do not|never ?mind|no way)(?: do (?:it|that))?(?:[,.!]|\W{0,3}$)/i;

/** If a clause tells someone to do what the tool does, in its own verb: the words that say to what. */
export function readInstruction({ tokens }: Clause, { verbs }: Tool): Token[] | undefined {
  const command = after(POLITE_OPENING, tokens);
  const opensWithIt = verbs.has(command[0]?.stem ?? '');
  const [verb, ...rest] = opensWithIt ? command : after(BEFORE_ITS_NOUN, command);
  if (!verb || verb.shape) return undefined;
  if (verbs.has(verb.stem) || verbs.has(stemsOf(verb.plain.replace(/ment$/, ''))[0] ?? '')) {
    const isBare = verb.plain === verb.stem || !/(?:[^e]ed|ing|[^s]s|ion|ment)$/.test(verb.plain);
    const isVerb =
      (isBare && rest[0]?.plain !== 'of') || /\bmind /.test(spoken(tokens.slice(0, 3)));
    if (isVerb || verb !== command[0]) return rest;
  }
  // "I want it cancelled."
  const last = tokens.at(-1) ?? verb;
  const wantsItDone = WANTS.test(spoken(tokens)) && verbs.has(last.stem) && /ed$/.test(last.plain);
  return wantsItDone ? after(WANTS, tokens).slice(0, -1) : undefined;
}

export function forbidsIt({ text, negations }: Reading, { verbs }: Tool, isTold: boolean): boolean {
  const forbids = negations.some(
    ({ action }) => verbs.has(action.stem) || (!isTold && isChangingVerb(action)),
  );
  return forbids || TAKES_IT_BACK.test(text);
}

/** "I need a room" and "Find me a hotel" are no instructions to book, but are worth a question. */
export function hintsAtIt({ tokens }: Clause, { terms, verbs }: Tool): boolean {
  const command = after(POLITE_OPENING, tokens);
  const [verb] = command;
  if (!verb || UNDOES.test(verb.plain)) return false;
  if (!tokens.some(({ stem, value }) => value || terms.has(stem))) return false;
  if (WISHES.test(spoken(command)) || /^(?:find|get|give)$/.test(verb.plain)) return true;
  const speaksOfIt = tokens.some(({ stem }) => verbs.has(stem));
  const isAsked = command.length < tokens.length;
  if (isReadingVerb(verb) || /^(?:know|ask)$/.test(verb.plain)) return false;
  return isAsked || !(speaksOfIt || STATES_OR_ASKS.test(spoken(command)));
}
