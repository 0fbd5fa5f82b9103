import type { Lesson } from '../src/course/kit.ts';
import { inspectDecision } from './checks/inspect.ts';
import { PRACTICE } from './checks/practice.ts';

const lesson: Lesson = {
  title: 'Route by evidence, with no model',
  routerOnly: true,
  queries: [
    { kind: 'a refusal', request: 'How much was I paid?', tool: 'getPayslip' },
    { kind: 'a needless question', request: 'How many days do I have left?', tool: 'getBalance' },
    { kind: 'a tie', request: 'Withdraw my leave request.', tool: 'cancelLeave', ask: true },
  ],
  practice: PRACTICE,
  inspect: inspectDecision,
  modes: {
    chat: {
      help: 'Talk to the assistant: it asks for what is missing, and confirms a change',
      run: async ({ answerer }) => (await import('./modes/chat-mode.ts')).chatMode(answerer),
    },
    compare: {
      help: 'Put the same requests to the router and to a language model, side by side',
      run: async (context) => (await import('./modes/compare-mode.ts')).compareMode(context),
    },
  },
  hints: [
    'The router does not know that remuneration means pay. Which words of the request does it have to go on, and which description has them?',
    "Run npm run lab p2, and take the misses one at a time. To end a refusal, work the request's words into a description. To end a needless question, use an enum or make a parameter optional. To end a tie, give one tool a word that the other lacks. The verb that opens a description tells the router whether the tool changes data.",
    'A library might turn "Circulation record workflow" into "Renews or extends a loan, so you can keep a book longer", with format: z.enum([\'print\', \'audio\']).optional(). "Renews" also says that the tool changes data.',
  ],
  debrief:
    'You tuned a router without touching its code. The words that people use ended the refusals, and words that only one tool has ended the ties. The schemas decided which values it reads and which it asks for, and every value came from the request. It still knows no synonyms. To see what a language model adds, and what it risks, run: npm run p2 -- --compare',
};

export default lesson;
