import { sortedJson } from '../base/json.ts';
import type { ExpectedCall, Label } from '../cases/case.ts';
import { toolsOfLabel } from '../cases/label.ts';
import type { ValueRule } from '../judge/first-call.ts';

/** One call of a reply, as the model wrote it. */
export interface SentCall {
  tool: string;
  args: unknown;
  /** Why the tool's schema rejects it. */
  schemaBreach?: string;
}

export interface CallMatch {
  /** Expected calls that no call of the reply fits. */
  missing: ExpectedCall[];
  /** Calls that fit nothing expected, or that repeat an earlier one. */
  surplus: SentCall[];
}

/** Gives each expected call a sent one of its own. A loose one gives way to an exact one. */
function pairUp(
  expected: ExpectedCall[],
  sent: SentCall[],
  fitsCall: (wanted: ExpectedCall, call: SentCall) => boolean,
): Map<SentCall, ExpectedCall> {
  const pairs = new Map<SentCall, ExpectedCall>();
  const place = (wanted: ExpectedCall, tried: Set<SentCall>): boolean => {
    const fitting = sent.filter((call) => fitsCall(wanted, call));
    const free =
      fitting.find((call) => !pairs.has(call)) ??
      fitting.find((call) => {
        const holder = pairs.get(call);
        return holder && !tried.has(call) && place(holder, tried.add(call));
      });
    if (free) pairs.set(free, wanted);
    return free !== undefined;
  };
  for (const wanted of expected) place(wanted, new Set());
  return pairs;
}

export function matchCalls(label: Label, sent: SentCall[], agrees: ValueRule): CallMatch {
  const fitsCall = ({ tool, args = {} }: ExpectedCall, call: SentCall): boolean =>
    tool === call.tool && (Object.keys(args).length === 0 || agrees(args, call.args));
  const tools = toolsOfLabel(label);
  // Copied, since a list may hold the same object twice.
  const allowed =
    label.calls?.map((call) => ({ ...call })) ??
    tools.flatMap((tool) => (tool ? { tool, args: label.args } : []));
  const pairs = pairUp(allowed, sent, fitsCall);
  const made = new Set([...pairs.keys()].map(({ tool, args }) => sortedJson([tool, args])));
  const surplus = sent.filter((call) => {
    if (pairs.has(call)) return false;
    const text = sortedJson([call.tool, call.args]);
    const isRepeat = made.has(text);
    made.add(text);
    return isRepeat || !allowed.some((wanted) => fitsCall(wanted, call));
  });

  const paired = new Set(pairs.values());
  // Of a list of tools, one is enough.
  const isMet = !label.calls && (pairs.size > 0 || (sent.length === 0 && tools.includes(null)));
  return { missing: isMet ? [] : allowed.filter((wanted) => !paired.has(wanted)), surplus };
}
