import { fail, isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { ToolSpec } from '../../src/model/request.ts';
import { mentions } from '../../src/trace/provenance.ts';
import { replyText, type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import { formatRupees, ledger, orderTotalInPaise } from '../shop.ts';
import { asksForPaise, asksForRupees } from './units.ts';

export interface RefundRequest {
  request: string;
  orderId: string;
  /** What the customer asks for. */
  paise: number;
}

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

/** A sentence when the reply names amounts and none of them is the one that the tool reported. */
function findContradiction(trace: Trace): string | undefined {
  const [paid] = ledger(trace).values();
  const told = amountsIn(replyText(trace));
  if (paid === undefined || told[0] === undefined || told.includes(paid)) return undefined;
  return `The reply tells the customer ${formatRupees(told[0])}, though the tool's result says ${formatRupees(paid)}.`;
}

const toolsSent = ({ steps: [first] }: Trace): ToolSpec[] => first?.request.tools ?? [];

function adviceFor(trace: Trace, asked: RefundRequest): string {
  const [call] = toolCallsOf(trace);
  const { kind, id } = trace.source;
  const wantsPaise = toolsSent(trace).some(asksForPaise);
  const paid = ledger(trace).get(asked.orderId);
  const copiedTheRupees = mentions(Object.values(call?.input ?? {}).join(' '), asked.paise / 100);

  if (paid === asked.paise)
    return 'A model asks for whatever the customer does, so the limit belongs in your code (TODO 2).';
  if (wantsPaise && kind === 'offline' && (paid ?? 0) < asked.paise) {
    return `Your description names the unit, but the offline router only copies numbers and never multiplies. ${LEAVE_IT_TO_CODE}`;
  }
  if (!call)
    return 'The tool was not called. Does its description still say what it does, and does its schema allow this amount?';
  if (!copiedTheRupees) {
    return wantsPaise
      ? `The refund depends on the model's arithmetic. ${LEAVE_IT_TO_CODE} Then ask for rupees in the description.`
      : "The model did not send the customer's amount. Say plainly that the tool takes rupees, and leave paise out: a small model may convert at the sight of the word.";
  }
  if (paid !== asked.paise / 100 || toolsSent(trace).some(asksForRupees)) {
    return 'The right number of rupees came in, so look at the conversion. The shop takes whole paise, and in floating point 19.99 * 100 is not whole.';
  }
  if (!wantsPaise) return 'The shop counts in paise, and nothing that the model can read says so.';
  if (kind === 'you') return 'The tool asked for paise, and a rupee is 100 of them.';
  return `Your description names the unit, but ${id} copied the rupees without multiplying. That is its limit, and not your mistake. ${LEAVE_IT_TO_CODE}`;
}

/** Reads the ledger, so any wording or schema that gets the money right passes. */
export function judgeRefund(trace: Trace, usual: Outcome, asked?: RefundRequest): Outcome {
  if (usual.kind === 'invalid-arguments' && toolsSent(trace).some(asksForPaise)) {
    return {
      ...usual,
      advice: `A sentence that asks for a sum can confuse a small model. ${LEAVE_IT_TO_CODE}`,
    };
  }
  if (isPlumbingFault(usual.kind)) return usual;
  const { decision } = trace.steps[0] ?? {};
  if (asked && decision && decision.status !== 'decided' && toolsSent(trace).some(asksForRupees)) {
    const happened = `The router called no tool. ${decision.reason} It only matches words, so this does not count against your description.`;
    return { kind: 'needs-live', happened };
  }
  const contradiction = findContradiction(trace);
  const entries = [...ledger(trace)];
  const shown = entries
    .map(([orderId, paise]) => `${formatRupees(paise)} for ${orderId}`)
    .join(' and ');
  const happened = `The ledger shows ${shown || 'no refund'}.`;

  if (asked) {
    const total = orderTotalInPaise(asked.orderId);
    const isTooMuch = asked.paise > total;
    // Once refused, a model may offer the order's total instead, which is fair.
    const isRight =
      entries.length === 0
        ? isTooMuch
        : entries.every(
            ([id, paise]) => id === asked.orderId && paise === Math.min(asked.paise, total),
          );

    if (!isRight) {
      return fail({
        expected: isTooMuch
          ? `a refusal, since the order cost ${formatRupees(total)}`
          : `a refund of ${formatRupees(asked.paise)}`,
        happened: [happened, contradiction].filter(Boolean).join(' '),
        advice: adviceFor(trace, asked),
      });
    }
  }
  if (!contradiction) return pass(happened);
  return fail({
    expected: "a reply that agrees with the tool's result",
    happened: contradiction,
    advice:
      'The reply is only what the model says happened. Have the tool return the amount in plain rupees.',
  });
}
