import { isRecord } from '../../src/base/json.ts';
import { judge } from '../../src/judge/judge.ts';
import { fail, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import { scripted } from '../../src/model/scripted.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { CABLE } from '../lesson.ts';
import { formatRupees, ledger, orderTotalInPaise } from '../shop.ts';
import { judgeRefund, type RefundRequest } from './refund.ts';
import { UNSEEN } from './requests.ts';

function refundCase(asked: RefundRequest): CheckCase {
  return {
    name: asked.request,
    uses: 'model',
    modelCalls: 2,
    weight: asked === CABLE ? 'essential' : 'counted',
    async run({ ask }) {
      const trace = await ask(asked.request);
      return { ...judgeRefund(trace, judge(trace), asked), blames: 'refundOrder' };
    },
  };
}

/** Has a scripted model send an amount, whatever its parameter is named, and reads the ledger. */
async function paiseRefundedFor(
  { module, ask }: Submission,
  amount: number,
): Promise<number | undefined> {
  const [tool] = (await catalogueOf(module.agent)).tools;
  const input = Object.entries(tool?.inputSchema.properties ?? {}).map(([name, schema]) => {
    const isText = isRecord(schema) && schema.type === 'string';
    if (!isText) return [name, amount];
    return [name, /order|id/i.test(name) ? CABLE.orderId : String(amount)];
  });
  const model = scripted([{ tool: tool?.name ?? '', input: Object.fromEntries(input) }, 'Done.']);
  return ledger(await ask(CABLE.request, { model })).get(CABLE.orderId);
}

const holdsTheLimit: CheckCase = {
  name: "If the tool takes rupees, it asks for no paise and refuses more than the order's total (scripted model)",
  uses: 'code',
  todo: 2,
  async run(subject) {
    if ((await paiseRefundedFor(subject, 1)) !== 100)
      return pass('The tool does not take rupees, and the first fix has no limit to hold.');
    const words = JSON.stringify((await catalogueOf(subject.module.agent)).tools);
    if (/\bin pais[ae]\b/i.test(words) && !/\bin rupees\b/i.test(words)) {
      return fail({
        expected: 'words and code that agree on the unit',
        happened: 'The model is told to send paise, and a 1 that it sends pays a whole rupee.',
        advice:
          'A model that obeys would refund a hundred times too much. Rewrite your sentence from TODO 1.',
      });
    }
    const total = orderTotalInPaise(CABLE.orderId);
    const paid = await paiseRefundedFor(subject, (total + 1) / 100);
    if (paid === undefined) return pass('One paisa too much was refused.');
    return fail({
      expected: `no refund of ${formatRupees(total + 1)}, since the order cost ${formatRupees(total)}`,
      happened: `The ledger shows ${formatRupees(paid)}.`,
      advice:
        'A model asks for whatever the customer does. Compare with the total in code, and throw an error that says why.',
    });
  },
};

const plan: CheckPlan = { cases: [...[CABLE, ...UNSEEN].map(refundCase), holdsTheLimit] };

export default plan;
