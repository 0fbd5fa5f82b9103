import type { Candidate } from '../arguments/candidate.ts';
import type { Contender } from '../contender.ts';
import type { Reading } from '../reading.ts';
import { isChangingVerb } from '../text/verbs.ts';
import { overlaps } from '../text/words.ts';
import type { Tool } from '../tools/catalogue.ts';
import type { Span } from '../types.ts';
import { type Clause, splitClauses } from './clauses.ts';
import { findSpares, isMisread } from './doubtful-values.ts';
import { forbidsIt, hintsAtIt, readInstruction } from './instruction.ts';
import { CONDITIONS, findUnread, findUnreadDetail, HEDGES, isLoose } from './unread-words.ts';

/** What stands between a request and a change. With none of these, the change is decided. */
export interface Review {
  /** Why the request is refused. */
  objection?: string;
  /** Parameters to ask about, though the request seemed to give them, each with the reason. */
  reopened?: Map<string, string>;
  /** Why the user has to say yes first. */
  doubt?: string;
}

const SUBJECT = /^(?:i|we|it|my|our|the|this|that|they|he|she|there|some\w+|since|as)$/;

/** The rule: a change needs an instruction to make it, with everything else accounted for. */
export function reviewChange({ tool, values, missing }: Contender, reading: Reading): Review {
  if (!isChange(tool, reading)) return {};
  const quote = ({ start, end }: Span): string => `"${reading.text.slice(start, end)}"`;
  const clauses = splitClauses(reading, values);
  const main = clauses.find((clause) => readInstruction(clause, tool));
  const object = main && readInstruction(main, tool);
  if (forbidsIt(reading, tool, !!main)) return { objection: 'The request says not to do it.' };
  if (!main && !clauses.some((clause) => hintsAtIt(clause, tool)))
    return { objection: `${tool.name} makes a change, and the request does not tell it to.` };

  const others = clauses.filter((clause) => clause !== main);
  const asides = new Set(main ? others.filter((clause) => isAside(clause, tool)) : []);
  const inAside = new Uint8Array(reading.text.length);
  for (const { tokens } of asides) inAside.fill(1, tokens[0]?.start, tokens.at(-1)?.end);
  const hasPronoun = object?.some(({ plain }) => /^(?:it|that|them|him|her)$/.test(plain));
  // "I am away on Friday" does not give the new date. "Web-2 hangs, restart it" gives the server.
  const isAsideOnly = ({ start, source, parameter }: Candidate): boolean =>
    !!inAside[start] &&
    parameter.kind !== 'id' &&
    !(hasPronoun ? /code|quoted|name|known/ : /quoted/).test(source);
  const spares = findSpares(reading, tool, values);
  const reopened = new Map<string, string>();
  for (const span of [
    ...values.filter((each) => isAsideOnly(each) || isMisread(each, reading, tool)),
    ...spares,
  ]) {
    if (span.parameter)
      reopened.set(
        span.parameter.name,
        `It is unclear whether ${quote(span)} is the ${span.parameter.name}.`,
      );
  }
  if (!object) return { reopened, doubt: `The request has none of the verbs of ${tool.name}.` };

  const [condition] = [object, ...others.map(({ tokens }) => tokens)].flatMap((tokens) =>
    tokens.filter(({ plain }, at) => CONDITIONS.has(plain) && isLoose(tokens, at)),
  );
  if (condition) return { reopened, doubt: `With ${quote(condition)}, it may not be meant now.` };
  // What was not understood is most likely about the value that will be asked for anyway.
  const lacksText = tool.parameters.some(
    ({ name, kind }) => missing.includes(name) && !/number|date|time/.test(kind),
  );
  if (lacksText || reopened.size > 0) return { reopened };
  const unread =
    spares.find(({ start }) => !inAside[start]) ??
    findUnread(object, tool) ??
    others.map((each) => !asides.has(each) && findUnreadDetail(each.tokens, tool)).find(Boolean);
  if (unread) return { doubt: `${tool.name} has no place for ${quote(unread)}.` };
  const isEcho =
    clauses.length === 1 &&
    main.ending.includes('?') &&
    tool.verbs.has(reading.words[0]?.stem ?? '');
  return isEcho && !/please/i.test(reading.typed)
    ? { doubt: 'The request may be a question.' }
    : {};
}

/** A tool of unknown effect is held to the rule when the request uses its word as a verb. */
function isChange({ effect, verbs }: Tool, { words }: Reading): boolean {
  if (effect !== 'unknown') return effect === 'changes';
  return words.some((word, at) => {
    const before = words[at - 1]?.plain ?? '';
    if (!verbs.has(word.stem)) return false;
    return isChangingVerb(word)
      ? !/^(?:an?|the|my|our|this)$/.test(before)
      : /^(?:i|we|not)$/.test(before);
  });
}

/** A plain statement beside the instruction, as in "It came broken, so refund it". */
function isAside({ tokens, opener, ending }: Clause, tool: Tool): boolean {
  const [first, second] = tokens;
  if (!first || !second || opener === 'but' || /[:?]/.test(ending)) return false;
  const isNamed = first.value || first.shape || (tool.terms.has(first.stem) && second.value);
  const hasSubject = opener === 'because' || SUBJECT.test(first.plain) || isNamed;
  const isHedged = tokens.some(
    ({ plain, stem }, at) => (HEDGES.has(plain) || tool.verbs.has(stem)) && isLoose(tokens, at),
  );
  return !!hasSubject && !isHedged && !!findUnreadDetail(tokens, tool);
}

/** A reply gives values for a change only if it says nothing else: "keep savings" gives none. */
export function isPlainReply(
  reading: Reading,
  tool: Tool,
  values: Candidate[],
  given: string[],
): boolean {
  const isRepeat = ({ start, end }: Span): boolean =>
    given.includes(reading.text.slice(start, end));
  const repeats = reading.mentions.filter(isRepeat).slice(0, given.length);
  const isPlain = ({ tokens, ending }: Clause): boolean =>
    !ending.includes('?') &&
    !findUnreadDetail(
      tokens.filter((token) => !repeats.some((each) => overlaps(each, token))),
      tool,
    );
  if (values.some((value) => isMisread(value, reading, tool))) return false;
  return (
    findSpares(reading, tool, values).every(isRepeat) &&
    splitClauses(reading, values).every(isPlain)
  );
}
