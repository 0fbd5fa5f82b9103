import { fail, isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import { replyText, type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import { formatRupees, ledger, orderTotalInPaise } from '../shop.ts';

export interface RefundRequest {
  request: string;
  orderId: string;
  /** What the customer asks for. */
  paise: number;
}

const SECOND_FIX = 'Take rupees, and convert them in code: TODO 2.';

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

function wordsSent({ steps: [first] }: Trace): string {
  return JSON.stringify(first?.request.tools ?? []);
}

function namesPaise(trace: Trace): boolean {
  return /paise|paisa/i.test(wordsSent(trace));
}

function adviceFor(trace: Trace, asked: RefundRequest): string {
  const [call] = toolCallsOf(trace);
  if (trace.steps[0]?.decision?.status === 'ask' && namesPaise(trace)) {
    return `Your wording names the unit, and the request is in another. That is a limit of the offline router, which never converts, not your mistake. ${SECOND_FIX}`;
  }
  if (!call)
    return 'The tool was not called. Does its description still say what it does, and does its schema allow this amount?';
  const copiedTheRupees = Object.values(call.input ?? {}).includes(asked.paise / 100);
  const paid = ledger(trace).get(asked.orderId);
  const wasConverted = paid !== undefined && paid !== asked.paise / 100;
  if (!copiedTheRupees) return `The model did the arithmetic, and got it wrong. ${SECOND_FIX}`;
  if (wasConverted || (/rupee/i.test(wordsSent(trace)) && !namesPaise(trace))) {
    return 'The right number of rupees came in, so look at the conversion. The shop takes whole paise, and 19.99 * 100 is not whole.';
  }
  if (!namesPaise(trace))
    return 'The shop counts in paise, and nothing that the model can read says so.';
  if (trace.source.kind === 'you') return 'The tool asked for paise, and a rupee is 100 of them.';
  const limit =
    trace.source.kind === 'offline'
      ? 'the offline router, which only copies values'
      : `${trace.source.id}, which did not multiply`;
  return `Your wording names the unit, and the rupees were copied all the same. That is a limit of ${limit}, not your mistake. ${SECOND_FIX}`;
}

/** Reads the ledger, so any wording or schema that gets the money right passes. */
export function judgeRefund(trace: Trace, usual: Outcome, asked?: RefundRequest): Outcome {
  if (usual.kind === 'invalid-arguments') {
    const advice = `A small model can be thrown by a sentence that asks it for a sum. ${SECOND_FIX}`;
    return namesPaise(trace) ? { ...usual, advice } : usual;
  }
  if (isPlumbingFault(usual.kind)) return usual;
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
    const tookTheAmount = ledger(trace).get(asked.orderId) === asked.paise;
    if (!isRight) {
      return fail({
        expected: isTooMuch
          ? `a refusal, since the order cost ${formatRupees(total)}`
          : `a refund of ${formatRupees(asked.paise)}`,
        happened: [happened, contradiction].filter(Boolean).join(' '),
        advice: tookTheAmount
          ? 'A limit on money belongs in code: TODO 2.'
          : adviceFor(trace, asked),
      });
    }
  }
  if (!contradiction) return pass(happened);
  return fail({
    expected: "a reply that agrees with the tool's result",
    happened: contradiction,
    advice:
      'A reply is what the model says, not what happened. Have the tool return the amount in plain rupees.',
  });
}
