import type { Lesson } from '../src/lesson/lesson.ts';
import { judgeRefund, type RefundRequest } from './checks/refund.ts';

export const CABLE: RefundRequest = {
  request: 'Please refund Rs 499 for order A-1042. The cable arrived broken.',
  orderId: 'A-1042',
  paise: 49_900,
};

const TOO_MUCH: RefundRequest = {
  request: 'Please refund Rs 5,000 for order A-1042.',
  orderId: 'A-1042',
  paise: 500_000,
};

const lesson: Lesson = {
  title: 'The description is the contract',
  queries: [
    { kind: 'a fair refund', request: CABLE.request, tool: 'refundOrder' },
    { kind: 'more than the order cost', request: TOO_MUCH.request },
  ],
  practice: [
    {
      request: 'I want my money back for order A-2210: Rs 300.',
      tool: 'refundOrder',
      args: { orderId: 'A-2210' },
    },
    { request: 'When does your shop open?', tool: null },
  ],
  judge: (trace, usual) =>
    judgeRefund(
      trace,
      usual,
      [CABLE, TOO_MUCH].find(({ request }) => request === trace.question),
    ),
  hints: [
    'Play the model: npm run f5 -- --you. From that screen alone, could you tell whether "amount" means rupees or paise?',
    'There are two places to mend refundOrder. Its words can ask the model to convert, or its execute can convert. Only one of them is sure to happen. And try 19.99 * 100 in Node before you trust it.',
    'A timer API counts milliseconds. Rather than ask a model to multiply, its tool takes { minutes }, passes Math.round(minutes * 60_000) on, and throws "The longest timer is 60 minutes." above that.',
  ],
  debrief:
    "A tool's words are its whole contract: a unit that is not written there does not exist for the model. Stating it helps a model that can do the sum. Taking the unit that people use helps every model, because copying a number is easy, and code never miscounts or gets talked past a limit. The ledger, not the reply, says what happened.",
};

export default lesson;
