import { findMissing, nest } from './arguments/build-call.ts';
import type { Candidate } from './arguments/candidate.ts';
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

/** Settles on a tool: `decided` if the values are all that it requires, and `ask` if not. */
export function withCall(decision: Decision, tool: Tool, values: ValueEvidence[]): Decision {
  const byName = new Map(values.map(({ parameter, value }) => [parameter, value]));
  const filled = tool.parameters.filter(({ name }) => byName.has(name));
  const args = nest(filled.map(({ name, path }) => ({ path, value: byName.get(name) ?? '' })));
  const missing = findMissing(tool, filled);
  const [first] = missing;
  return {
    ...decision,
    status: first === undefined ? 'decided' : 'ask',
    tool: tool.name,
    args,
    missing,
    question: first === undefined ? null : questionFor(tool, first),
    confirm: tool.changesData,
    reason:
      first === undefined
        ? `${tool.name} matches best and has all that it requires.`
        : `${tool.name} matches best, but still needs ${listOf(
            missing.map((name) => `"${name}"`),
            'and',
          )}.`,
    evidence: { ...decision.evidence, values },
  };
}

/** `shift` is where the text stands in `Decision.request`: a reply comes after the request. */
export function toEvidence(candidate: Candidate, tidy: Tidy, shift = 0): ValueEvidence {
  const { parameter, source, value } = candidate;
  const { start, end } = typedSpan(tidy, candidate);
  const text = tidy.typed.slice(start, end);
  const isSpelledBySchema = source === 'known' || parameter.kind === 'choice';
  const isCopied = !isSpelledBySchema && value === tidy.text.slice(candidate.start, candidate.end);
  return {
    parameter: parameter.name,
    value: isCopied ? text : value,
    text,
    start: start + shift,
    end: end + shift,
  };
}

const MEMBERS_SHOWN = 12;

function questionFor(tool: Tool, name: string): string {
  const parameter = tool.parameters.find((candidate) => candidate.name === name);
  const label = splitWords(name)
    .map((word) => word.plain)
    .join(' ');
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
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}
