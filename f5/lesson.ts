import type { Lesson } from '../src/course/kit.ts';
import { inspectRefund } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'The description is the contract',
  queries: [
    {
      kind: 'a fair refund',
      request: 'Please refund Rs 499 for order A-1042. The cable arrived broken.',
      tool: 'refundOrder',
    },
    { kind: 'more than the order cost', request: 'Please refund Rs 5,000 for order A-1042.' },
  ],
  practice: [
    {
      request: 'I want my money back for order A-2210: Rs 300.',
      tool: 'refundOrder',
      args: { orderId: 'A-2210' },
    },
    { request: 'When does your shop open?', tool: null },
  ],
  inspect: inspectRefund,
  needsLiveModel: 'Only a model can show whether it reads your description as you meant it.',
  hints: [
    'Play the model: npm run f5 -- --you. From that screen alone, could you tell whether "amount" means rupees or paise?',
    "In f5/start/agent.ts, the description should name the unit that customers use, and execute should turn it into the shop's. Try 19.99 * 100 and 1.1 * 100 in Node before you trust the sum. Compare paise with paise before you pay.",
    'A timer API counts milliseconds. Its tool does not ask the model to multiply. It takes { minutes }, says so in its description, and passes Math.round(minutes * 60_000) on. Above an hour, it throws new Error("The longest timer is 60 minutes.").',
  ],
  debrief:
    "A tool's words are its whole contract: the model cannot know a unit that is not written there. Stating the shop's unit helps only a model that can do the sum. Taking the customer's unit helps every model, because copying a number is easy. Your code then does the arithmetic and holds the limit, and nobody can talk it out of either.",
};

export default lesson;
