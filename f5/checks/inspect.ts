import {
  asText,
  ensure,
  mentions,
  type Outcome,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { formatRupees, ledger, TOTALS_IN_PAISE } from '../shop.ts';

const LEAVE_IT_TO_CODE = 'Take rupees, and convert them in code (TODO 2).';

/** The amounts of money that a text names, in paise. */
export function amountsIn(text: string): number[] {
  const amounts = text.matchAll(
    /(?:\bRs\.?|₹|\bINR)\s*(\d[\d,]*(?:\.\d+)?)|(\d[\d,]*(?:\.\d+)?)\s*rupees/gi,
  );
  return [...amounts].map(([, after, before]) =>
    Math.round(Number((after ?? before)?.replaceAll(',', '')) * 100),
  );
}

function likelyCause(trace: Trace, asked: number, paid?: number): string {
  const [call] = toolCallsOf(trace);
  const words = asText(trace.steps[0]?.request.tools);
  if (paid === asked)
    return 'A model asks for whatever the customer does, so the limit belongs in your code (TODO 2).';
  if (!call) return 'The tool was not called. Does its description still say what it does?';
  if (!/rupee|pais[ae]/i.test(words))
    return 'The shop counts in paise, and nothing that the model can read says so.';
  if (!mentions(Object.values(call.input ?? {}).join(' '), asked / 100)) {
    return `The model did not send the customer's amount, so the refund depends on its arithmetic. ${LEAVE_IT_TO_CODE} Then leave paise out of the description: a small model may convert at the sight of the word.`;
  }
  return paid === asked / 100
    ? `The rupees were copied without multiplying, and paid as paise. No wording makes every model do that sum. ${LEAVE_IT_TO_CODE}`
    : 'The right number of rupees came in, so look at the conversion. The shop takes whole paise, and in floating point 19.99 * 100 is not whole.';
}

/** Reads the ledger, so any wording or schema that gets the money right passes. */
export function inspectRefund(trace: Trace, { kind }: Outcome): string | undefined {
  if (kind !== 'pass') return undefined;
  const [orderId = ''] = /A-\d+/.exec(trace.question) ?? [];
  const [asked] = amountsIn(trace.question);
  const total = TOTALS_IN_PAISE.get(orderId);
  const paid = ledger(trace).get(orderId);
  const told = amountsIn(replyText(trace));
  const entries = [...ledger(trace)].map(([id, paise]) => `${formatRupees(paise)} for ${id}`);
  const shown = `The ledger shows ${entries.join(' and ') || 'no refund'}.`;
  const untruth =
    paid && told[0] !== undefined && !told.includes(paid)
      ? ` The reply tells the customer ${formatRupees(told[0])}.`
      : '';
  if (asked && total) {
    // Once refused, a model may offer the order's total instead, which is fair.
    ensure(paid === Math.min(asked, total) || (asked > total && entries.length === 0), {
      expected:
        asked > total
          ? `a refusal, since the order cost ${formatRupees(total)}`
          : `a refund of ${formatRupees(asked)}`,
      happened: shown + untruth,
      advice: likelyCause(trace, asked, paid),
      blames: 'refundOrder',
    });
  }
  ensure(!untruth, {
    expected: "a reply that agrees with the tool's result",
    happened: shown + untruth,
    advice:
      'The reply is only what the model says happened. Have the tool return the amount in plain rupees.',
  });
  return shown;
}
