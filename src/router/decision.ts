import type { Candidate } from './arguments/bind.ts';
import { findMissing, nest } from './arguments/build-call.ts';
import { type Tidy, typedSpan } from './text/tidy.ts';
import { splitWords } from './text/words.ts';
import type { Tool } from './tools/catalogue.ts';
import type { Decision, ValueEvidence } from './types.ts';

/** The empty decision, which every other kind adds to. */
export function refusal(request: string, reason: string): Decision {
  return {
    status: 'refused',
    request,
    tool: null,
    args: {},
    missing: [],
    question: null,
    ranking: [],
    closest: null,
    confirm: false,
    tied: [],
    sharedWords: [],
    reason,
    evidence: { words: [], values: [] },
  };
}

/**
 * Settles on a tool: `decided` if it has every value and there is no doubt, and `ask` if not.
 * `reopened` has the parameters to ask about even so, each with the reason.
 */
export function withCall(
  base: Decision,
  tool: Tool,
  found: ValueEvidence[],
  reopened?: Map<string, string>,
): Decision {
  const values = found.filter(({ parameter }) => !reopened?.has(parameter));
  const byName = new Map(values.map(({ parameter, value }) => [parameter, value]));
  const filled = tool.parameters.filter(({ name }) => byName.has(name));
  const args = nest(filled.map(({ name, path }) => ({ path, value: byName.get(name) ?? '' })));
  const required = findMissing(tool, new Set(byName.keys()));
  const missing = [...new Set([...required, ...(reopened?.keys() ?? [])])];
  const [confirm, evidence] = [tool.effect !== 'reads', { ...base.evidence, values }];
  const call = { ...base, tool: tool.name, args, missing, confirm, evidence };
  if (missing[0] !== undefined) {
    const names = missing.map((name) => `"${name}"`);
    const needs = `${tool.name} matches best, but still needs ${listOf(names, 'and')}.`;
    const reason = [needs, ...(reopened?.values() ?? [])].join(' ').trim();
    return { ...call, status: 'ask', question: questionFor(tool, missing[0]), reason };
  }
  const given = values.length > 0 ? `, with ${JSON.stringify(args)}` : '';
  const question = `Yes or no: run ${tool.name} now${given}?`;
  if (base.doubt) return { ...call, status: 'ask', question, reason: base.doubt };
  const reason = `${tool.name} matches best and has all that it requires.`;
  return { ...call, status: 'decided', question: null, reason };
}

/** `shift` is where the text stands in `Decision.request`: a reply comes after the request. */
export function toEvidence(candidate: Candidate, tidy: Tidy, shift = 0): ValueEvidence {
  const { parameter, source, value } = candidate;
  const { start, end } = typedSpan(tidy, candidate);
  const text = tidy.typed.slice(start, end);
  const isSpelledBySchema = source === 'known' || parameter.kind === 'choice';
  const isCopied = !isSpelledBySchema && value === tidy.text.slice(candidate.start, candidate.end);
  const span = { start: start + shift, end: end + shift };
  return { parameter: parameter.name, value: isCopied ? text : value, text, ...span };
}

const MEMBERS_SHOWN = 12;

function questionFor(tool: Tool, name: string): string {
  const parameter = tool.parameters.find((candidate) => candidate.name === name);
  const words = splitWords(name).map(({ plain }) => plain);
  const label = words.join(' ');
  const members = parameter?.schema.enum?.map(String) ?? [];
  if (members.length > 0 && members.length <= MEMBERS_SHOWN)
    return `Which ${label}: ${listOf(members, 'or')}?`;
  if (parameter?.kind === 'boolean') return `Yes or no: ${label}?`;
  if (label === 'from' || label === 'to') {
    const preposition = label === 'from' ? 'From' : 'To';
    if (parameter?.kind === 'date') return `${preposition} which date?`;
    return parameter?.kind === 'place' ? `${preposition} where?` : `What should "${label}" be?`;
  }
  return `What is the ${label}?`;
}

export function listOf(items: string[], joiner: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}
