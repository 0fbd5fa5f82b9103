import type { Lesson } from '../src/lesson/lesson.ts';
import { judgeChain } from './checks/judge-chain.ts';

const lesson: Lesson = {
  title: 'Chain steps, with gates between them',
  queries: [
    { kind: 'no starting city', request: 'Find me a cheap flight to Lisbon.' },
    { kind: 'a route that we do not sell', request: 'Find me a flight from Paris to Sydney.' },
    { kind: 'a good request', request: 'Find me a flight from London to Lisbon.' },
  ],
  judge: judgeChain,
  hints: [
    'Look at what the writer was sent for query 1. Which part of it came from the traveller? Could plain code have noticed?',
    'A gate is an early return in answer(), in p1/start/agent.ts. The first has the request and the route to compare: think of a missing route, a blank city, and capital letters. The second has the result of the search.',
    "An invoice reader might have: if (!total || !scannedText.includes(total)) return 'I could not find the total. Please type it in.'; The payment step below that line never sees a figure that was not on the page.",
  ],
  debrief:
    'You changed no prompt, yet the invented fares are gone. Your code fixes the order of the steps, so there is a place between any two where it can test the result. The first gate compares a value with its source; the second refuses to let a model write about nothing. Both are plain code, so a scripted model could prove them.',
};

export default lesson;
