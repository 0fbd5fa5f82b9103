import { unitSpelled } from '../arguments/units.ts';
import { wordSet } from '../text/word-set.ts';
import type { Tool } from '../tools/catalogue.ts';
import { after, type Clause, DETERMINER, spoken, type Token } from './clauses.ts';
import { POLITE_OPENING } from './instruction.ts';

/** They set a condition, a time or a repeat, or put the words in someone else's mouth. */
export const CONDITIONS = wordSet(`
  if unless once when whenever until till provided providing assuming suppose supposing after before
  whether depending later eventually yet maybe perhaps might probably possibly every daily weekly
  monthly yearly recurring say says said saying told wrote writes reads asked asks according soon while each
  otherwise
`);
/** They narrow, widen or take back what was said. */
export const HEDGES = wordSet(`
  or except other another else instead rather than half twice double wait keep mind kidding joking
  joke mean meant actually though however sure unsure think guess thought wrong back first already typo
`);
/** The small words that any instruction may have. One that is not listed is not understood. */
const GLUE = wordSet(`
  a an the this that these those some my our me us it its them their his her him to for of on in at
  into onto towards from with as by via using up one new number id called named titled worth too due
`);
const STATES_OR_DENIES = /^(?:is|are|was|were|has|no|not|without)$/;
const SUBJECT = /^(?:i|we|it|my|our|the|this|something|since|as)$/;
/** What a third party does may be to say the words that follow, so only a state is let through. */
const OWN_OR_A_STATE = /^(?:i|we|it)(?:'\w+| \S+) \S|\b(?:is|are|was|were|has|have|got) /;
const BEFORE_A_DETAIL =
  /^(?:(?:sorry|oh|um|uh|well|it'?s|it is|it was|i'm \w+ing(?= (?:from|to) )|that'?s|that (?:is|would be)|make (?:it|that|sure)|sure|use|try|set|say|go with|(?:i|we)(?:'d|'ll| would)? (?:want|take|(?<!i |we )like|choose|meant?)) )*/;

/**
 * The first word that is not a value, not the tool's and not grammar. A word that the router has
 * never met is let through only where it cannot change what is asked for.
 */
export function findUnread(tokens: Token[], tool: Tool): Token | undefined {
  let lead = '';
  return tokens.find((token, at) => {
    const { plain, stem, meaningful, value } = token;
    if (value || !(meaningful || DETERMINER.test(plain))) lead = value ? '' : plain;
    if (!isLoose(tokens, at)) return false;
    if (CONDITIONS.has(plain) || STATES_OR_DENIES.test(plain)) return true;
    if (GLUE.has(plain) || tool.terms.has(stem)) return false;
    if (HEDGES.has(plain)) return true;
    if (!meaningful && !unitSpelled(plain)) return !tool.wording.has(stem);
    // What follows a number is looked at with that number.
    if (tokens[at - 1]?.value?.source === 'number') return plain.endsWith('ly');
    if (unitSpelled(plain)) return tokens[at - 1]?.stem !== 'degre';
    if (/^(?:morning|afternoon|evening|night|weekend)$/.test(plain))
      return !tokens.some(({ shape }) => shape === 'time');
    // "For her birthday" says why, and not what.
    return lead !== 'for' && !describesNext(tokens, at, tool);
  });
}

/** The same for words that should only add values, such as "make it 2 nights" or a reply. */
export function findUnreadDetail(tokens: Token[], tool: Tool): Token | undefined {
  const rest = after(BEFORE_A_DETAIL, after(POLITE_OPENING, tokens));
  const [first] = rest;
  const isNew = first?.meaningful && !GLUE.has(first.plain) && !tool.terms.has(first.stem);
  const isSentence = /^(?:is|it|due)$/.test(first?.plain ?? '');
  return (isNew && isLoose(rest, 0)) || isSentence ? first : findUnread(rest, tool);
}

export function findCondition(clauses: Token[][]): Token | undefined {
  const loose = clauses.flatMap((tokens) => tokens.filter((_, at) => isLoose(tokens, at)));
  return loose.find(({ plain }) => CONDITIONS.has(plain));
}

/** A plain statement beside the instruction, as in "It came broken, so refund it". */
export function isAside(clause: Clause, tool: Tool, isPolite: boolean): boolean {
  const { tokens, opener, ending } = clause;
  const [first, second] = tokens;
  if (!first || !second || opener === 'but' || /[:?]/.test(ending)) return false;
  const isNamed = first.value || first.shape || (tool.terms.has(first.stem) && second.value);
  const isStatement =
    SUBJECT.test(first.plain) && (isPolite || OWN_OR_A_STATE.test(spoken(tokens)));
  if (!(isNamed || opener === 'because' || isStatement) || /n't want /.test(spoken(tokens)))
    return false;
  const loose = tokens.filter((_, at) => isLoose(tokens, at));
  const isHedged = loose.some(
    ({ plain, stem }) => HEDGES.has(plain) || (tool.verbs.has(stem) && !plain.endsWith('ed')),
  );
  return !isHedged && !!findUnreadDetail(tokens, tool);
}

/** The "dentist" of "my dentist appointment", "my friend Alex", or the "ending" of "ending in 42". */
function describesNext(tokens: Token[], at: number, { terms }: Tool): boolean {
  const ahead = tokens.slice(at + 1, at + 4);
  // "My wife's account" is not mine, unless a value says which one is meant.
  if (/['’]s$/.test(tokens[at]?.text ?? '') && !tokens.some(({ value }) => value)) return false;
  const isParticiple = /(?:ing|ed)$/.test(tokens[at]?.plain ?? '');
  if (isParticiple && (ahead[0]?.value || ahead[1]?.value)) return true;
  const head = ahead.find(({ value, meaningful, stem }) => value || !meaningful || terms.has(stem));
  if (!head?.value) return !!head?.meaningful;
  const isInNoun = [1, 2].some((back) => DETERMINER.test(tokens[at - back]?.plain ?? ''));
  return isInNoun && !/number|date|time|period|month/.test(head.value.source);
}

/** False for a part of a value, and for its lead: the "saying" of a message, or "no" of "no milk". */
function isLoose(tokens: Token[], at: number): boolean {
  const { plain, value, shape } = tokens[at] as Token;
  if (value || shape) return false;
  const next = tokens.slice(at + 1, at + 3).find((it) => it.value || !DETERMINER.test(it.plain));
  if (!next?.value) return true;
  const { name, side, isFlag } = next.value.parameter;
  if (isFlag) return !/^(?:no|not|without|is)$/.test(plain);
  if (/^(?:is|be)$/.test(plain) || (plain.length > 3 && name.toLowerCase().includes(plain)))
    return false;
  if (/clause|quoted/.test(next.value.source)) return !/^(?:say|says|saying|about)$/.test(plain);
  const isBound = side ? !/^new/.test(name) : /due|deadline|expir/i.test(name);
  return !(isBound && /^(?:until|till|through|between)$/.test(plain));
}
