import type { Candidate } from '../arguments/bind.ts';
import type { Contender } from '../contender.ts';
import type { Reading } from '../reading.ts';
import { isChangingVerb } from '../text/verbs.ts';
import type { Tool } from '../tools/catalogue.ts';
import type { Span } from '../types.ts';
import { type Clause, DETERMINER, splitClauses } from './clauses.ts';
import { findSpares, isMisread } from './doubtful-values.ts';
import { forbidsIt, hintsAtIt, readInstruction } from './instruction.ts';
import { findCondition, findUnread, findUnreadDetail, isAside } from './unread-words.ts';

/** What stands between a request and a change. With none of these, the change is decided. */
export interface Review {
  /** Why the request is refused. */
  objection?: string;
  /** Parameters to ask about, though the request seemed to give them, each with the reason. */
  reopened?: Map<string, string>;
  /** Why the user has to say yes first. */
  doubt?: string;
  /** The instruction shows that this tool is meant, however few of its words match. */
  isMeant?: boolean;
}

/** The rule: a change needs an instruction to make it, with everything else accounted for. */
export function reviewChange({ tool, values, missing }: Contender, reading: Reading): Review {
  if (!isChange(tool, reading)) return {};
  const quote = ({ start, end }: Span): string => `"${reading.text.slice(start, end)}"`;
  const clauses = splitClauses(reading, values);
  const main = clauses.find((clause) => readInstruction(clause, tool));
  if (forbidsIt(reading, tool, !!main)) return { objection: 'The request says not to do it.' };
  if (!main && !clauses.some((clause) => hintsAtIt(clause, tool)))
    return { objection: `${tool.name} makes a change, and the request does not tell it to.` };

  const object = (main && readInstruction(main, tool)) ?? [];
  const others = clauses.filter((clause) => clause !== main);
  // After "please", "can you" or "so", the instruction is surely the user's own.
  const isBare = main?.opener !== 'so' && tool.verbs.has(main?.tokens[0]?.stem ?? '');
  const isPolite = !isBare || /please/i.test(reading.typed);
  const asides = new Set(others.filter((clause) => main && isAside(clause, tool, isPolite)));
  const inAside = new Uint8Array(reading.text.length);
  for (const { tokens } of asides) inAside.fill(1, tokens[0]?.start, tokens.at(-1)?.end);
  // "I am away on Friday" does not give the new date. "Web-2 hangs, restart it" gives the server.
  const hasPronoun = object.some(({ plain }) => /^(?:it|that|them|him|her)$/.test(plain));
  const pointedTo = hasPronoun ? /code|quoted|name|known/ : /quoted/;
  const isStray = ({ start, source, parameter }: Candidate): boolean =>
    !!inAside[start] &&
    parameter.kind !== 'id' &&
    !parameter.schema.pattern &&
    !pointedTo.test(source);
  const unclear = values.filter((value) => isStray(value) || isMisread(value, reading));
  const spares = findSpares(reading, tool, values);
  const reopened = new Map<string, string>();
  for (const span of [...unclear, ...spares]) {
    const name = span.parameter?.name;
    if (name) reopened.set(name, `With ${quote(span)}, the ${name} is unclear.`);
  }

  if (!main) return { reopened, doubt: `The request has none of the verbs of ${tool.name}.` };
  const condition = findCondition([object, ...others.map(({ tokens }) => tokens)]);
  if (condition) return { reopened, doubt: `With ${quote(condition)}, it may not be meant now.` };
  if (main.opener === 'then' && others.length) return { reopened, doubt: 'It may have to wait.' };
  // Words after the tool's noun are most likely about the value that will be asked for anyway.
  const open = tool.parameters.filter(({ name }) => missing.includes(name));
  const willAsk = reopened.size > 0 || open.some(({ kind }) => !/number|date|time/.test(kind));
  const noun = object.findIndex(({ stem }) => tool.terms.get(stem)?.inName);
  const unread = willAsk
    ? findUnread(object.slice(0, noun + 1), tool)
    : (spares.find(({ start }) => !inAside[start]) ??
      findUnread(object, tool) ??
      others.map((it) => !asides.has(it) && findUnreadDetail(it.tokens, tool)).find(Boolean));
  if (unread) return { reopened, doubt: `${tool.name} has no place for ${quote(unread)}.` };
  if (!isPolite && !others.length && main.ending.includes('?'))
    return { reopened, doubt: 'It may be a question.' };
  // Any request may have a date, so only another sort of value bears the verb out.
  return { reopened, isMeant: !willAsk || values.some((it) => it.parameter.kind !== 'date') };
}

/** "Show my balance and close the account" is more than a tool that reads can do. */
export function commandsAnother({ tool }: Contender, other: Contender, reading: Reading): boolean {
  if (tool.effect === 'changes' || other.tool.effect !== 'changes') return false;
  const said = other.hits.filter(({ word }) => other.tool.verbs.has(word.stem));
  if (said.every(({ word }) => tool.terms.has(word.stem))) return false;
  return splitClauses(reading, []).some((clause) => readInstruction(clause, other.tool));
}

/** A reply gives values for a change only if it says nothing else: "keep savings" gives none. */
export function isPlainReply(reply: Reading, values: Candidate[], given: string): boolean {
  const tool = values[0]?.parameter.tool;
  if (!tool || values.some((value) => isMisread(value, reply))) return false;
  const isNew = (span: Span): boolean =>
    !given.includes(` ${reply.text.slice(span.start, span.end)} `);
  const isPlain = ({ tokens, ending }: Clause): boolean =>
    !ending.includes('?') && !findUnreadDetail(tokens.filter(isNew), tool);
  return !findSpares(reply, tool, values).some(isNew) && splitClauses(reply, values).every(isPlain);
}

/** A tool of unknown effect is held to the rule when the request uses its word as a verb. */
export function isChange({ effect, verbs }: Tool, { words, asksToSee }: Reading): boolean {
  if (effect !== 'unknown') return effect === 'changes';
  return words.some((word, at) => {
    const before = words[at - 1]?.plain ?? '';
    if (!verbs.has(word.stem) || DETERMINER.test(before)) return false;
    return !asksToSee || isChangingVerb(word) || /^(?:i|we|not)$/.test(before);
  });
}
