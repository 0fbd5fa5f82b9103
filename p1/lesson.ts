import type { Lesson } from '../src/course/kit.ts';
import { inspectChain } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Chain steps, with gates between them',
  queries: [
    { kind: 'no starting city', request: 'Find me a cheap flight to Lisbon.' },
    { kind: 'a route that we do not sell', request: 'Find me a flight from Paris to Sydney.' },
    { kind: 'a good request', request: 'Find me a flight from London to Lisbon.' },
  ],
  inspect: inspectChain,
  hints: [
    'Look at what the writer was sent for query 1. Which part of it came from the traveller? Could plain code have noticed that the rest did not?',
    'A gate is an if with an early return, inside answer() in p1/start/agent.ts. The first gate compares route with request: think of a missing route, a blank city and capital letters. The second looks at flight. The traveller reads whatever a gate returns, so each needs a sentence of its own.',
    "An invoice reader might have: if (!total || !scannedText.includes(total)) return 'I could not find the total. Please type it in.'; The payment step below that line never sees a figure that was not on the page.",
  ],
  debrief:
    'You changed no prompt, yet the writer is no longer asked about flights that do not exist. Because your code fixes the order of the steps, there is a place between any two where it can test a value. The first gate compares the route with the request that it came from. The second keeps the writer from describing a flight that was never found. Both are plain code, which is why a scripted model could test them.',
};

export default lesson;
