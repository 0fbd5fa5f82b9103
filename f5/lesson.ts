import type { Lesson } from '../src/course/lesson.ts';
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
    "In f5/start/agent.ts, the description should name the unit that customers use, and execute should turn it into the shop's. Try 19.99 * 100 and 1.1 * 100 in Node before you trust the sum. Compare paise with paise before you pay.",
    'A timer API counts milliseconds. Its tool does not ask the model to multiply. It takes { minutes }, says so in its description, and passes Math.round(minutes * 60_000) on. Above an hour, it throws new Error("The longest timer is 60 minutes.").',
  ],
  debrief:
    "A tool's words are its whole contract: the model cannot know a unit that is not written there. Stating the shop's unit helps only a model that can do the sum. Taking the customer's unit helps every model, because copying a number is easy. Your code then does the arithmetic and holds the limit, and nobody can talk it out of either.",
  offlineDebrief:
    'Your description names the unit, and your code converts it exactly and holds the limit. A scripted model showed that, and it is true whichever model calls the tool. Whether a language model reads your description as you meant it has not been tried. To watch one use the solution, run: npm run f5:finish -- --recorded',
};

export default lesson;
