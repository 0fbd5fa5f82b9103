import { isRecord } from '../../base/json.ts';
import { neutralName } from '../../model/hide-names.ts';
import type { ModelRequest } from '../../model/request.ts';
import type { Trace } from '../../trace/trace.ts';

/** Chances from 0 to 1, which add up to 1. */
export interface Odds {
  tools: Record<string, number>;
  none: number;
  /** A call whose tool this reply cannot tell, because the reply never went down that path. */
  unsettled: number;
}

interface Token {
  token: string;
  logprob: number;
  top_logprobs?: Token[];
}

const CALL_TAG = /tool_call|python_tag|<function/i;
const BEFORE_THE_NAME = /"name"\s*:\s*"|<function=/;

function isToken(value: unknown): value is Token {
  return isRecord(value) && typeof value.token === 'string' && typeof value.logprob === 'number';
}

function rivalsOf({ token, top_logprobs: top }: Token): Token[] {
  return (Array.isArray(top) ? top : []).filter((each) => isToken(each) && each.token !== token);
}

function chanceOf(tokens: Token[]): number {
  return Math.min(
    1,
    tokens.reduce((sum, { logprob }) => sum + Math.exp(logprob), 0),
  );
}

/** Whether text that starts where the name does is this name, or could still become it. */
function leadsTo(name: string, text: string): boolean {
  return name.startsWith(text) || (text.startsWith(name) && /^["'>]/.test(text.slice(name.length)));
}

/**
 * Follows the name token by token. At each one, a rival token that can lead to just one tool
 * hands that tool its share; the share of the token that was written carries on.
 */
function shareAmongNames(tokens: Token[], names: string[]): number[] {
  const shares = names.map(() => 0);
  const whole = tokens.map(({ token }) => token).join('');
  const opening = BEFORE_THE_NAME.exec(whole);
  if (!opening) return shares;
  const start = opening.index + opening[0].length;
  const reachedBy = (text: string): number[] =>
    names.flatMap((name, index) =>
      text.length > start && leadsTo(name, text.slice(start)) ? index : [],
    );
  const credit = ([only, other]: number[], share: number): void => {
    if (only !== undefined && other === undefined) shares[only] = (shares[only] ?? 0) + share;
  };

  let written = '';
  let carried = 1;
  for (const token of tokens) {
    const before = written;
    written += token.token;
    if (written.length <= start) continue;
    for (const rival of rivalsOf(token)) {
      credit(reachedBy(before + rival.token), carried * chanceOf([rival]));
    }
    carried *= chanceOf([token]);
    if (reachedBy(written).length > 1) continue;
    credit(reachedBy(written), carried);
    break;
  }
  return shares;
}

/** The chance of each tool, and of none, read from the token probabilities of one reply. */
export function oddsOf({ steps, namesHidden }: Trace, reply = 0): Odds | undefined {
  const step = steps[reply];
  const tokens = step?.logprobs?.filter(isToken) ?? [];
  const [first] = tokens;
  if (!step || !first) return undefined;
  const called = step.toolCalls.length > 0;
  // After a preamble, the first token says nothing of the call that followed.
  if (called && step.text.trim()) return undefined;

  const tags = rivalsOf(first).filter(({ token }) => CALL_TAG.test(token));
  const call = chanceOf(called || CALL_TAG.test(first.token) ? [first, ...tags] : tags);
  const names = step.request.tools.map(({ name }) => name);
  const sent = namesHidden ? names.map((_name, index) => neutralName(index)) : names;
  const shares = names.length === 1 ? [1] : shareAmongNames(tokens, sent);
  const settled = shares.reduce((sum, share) => sum + share, 0);
  return {
    tools: Object.fromEntries(names.map((name, index) => [name, call * (shares[index] ?? 0)])),
    none: 1 - call,
    unsettled: Math.max(0, call * (1 - settled)),
  };
}

export function chanceOfPick(odds: Odds, tool: string | null): number {
  return tool === null ? odds.none : (odds.tools[tool] ?? 0);
}

/** The same request, not asking for token probabilities. They make no difference to the reply. */
export function withoutOdds(request: ModelRequest): ModelRequest {
  const { ollama: { logprobs, ...ollama } = {}, ...others } = request.providerOptions ?? {};
  if (!logprobs) return request;
  const options = Object.keys(ollama).length > 0 ? { ...others, ollama } : others;
  return { ...request, providerOptions: Object.keys(options).length > 0 ? options : undefined };
}
