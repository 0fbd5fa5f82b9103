import type { Lesson, Query } from '../src/lesson/lesson.ts';
import { judgeAsk, judgeConfirm, judgeDecision } from './checks/judge-decision.ts';
import { PRACTICE } from './checks/practice.ts';

// It names no request, so the right end is a question and not a call.
const TIE: Query = { kind: 'a tie', request: 'Withdraw my leave request.', tool: null };

const RECORDED =
  "This is a language model's run, for comparison. Only the router's own run shows the evidence to mend from.";

const lesson: Lesson = {
  title: 'Route by evidence, with no model',
  routerOnly: true,
  queries: [
    { kind: 'a refusal', request: 'How much was I paid?', tool: 'getPayslip' },
    { kind: 'a needless question', request: 'How many days do I have left?', tool: 'getBalance' },
    TIE,
  ],
  practice: PRACTICE,
  judge(trace, usual, query) {
    const decision = trace.steps[0]?.decision;
    // --recorded replays a language model, which leaves no evidence to mend from.
    if (!decision) return { ...usual, advice: usual.kind === 'pass' ? undefined : RECORDED };
    if (query?.request !== TIE.request) return judgeDecision(decision, usual, query?.tool);
    return judgeConfirm(decision) ?? judgeAsk(decision, 'cancelLeave', 'requestId');
  },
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
    'The router has no idea that remuneration is pay. Which words of the request does it have to go on, and which tool has them?',
    'Run npm run lab p2, and take the misses one at a time. A refusal wants the words of the request in a description; a needless question wants an enum or an optional parameter; a tie wants a word that only one tool has. The verb that opens a description tells the router whether the tool writes.',
    'A library might turn "Circulation record workflow" into "Renews or extends a loan, so you can keep a book longer", with format: z.enum([\'print\', \'audio\']).optional(). "Renews" also says that it changes data.',
  ],
  debrief:
    'You tuned a router without touching its code. Words that people use ended the refusals, words that only one tool has ended the ties, and the schema decided what it reads and what it asks. Every value it passed on came from the request. It still knows no synonyms: npm run p2 -- --compare shows what a language model adds, and what it risks.',
};

export default lesson;
