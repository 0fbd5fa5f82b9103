import type { Lesson, Query } from '../src/lesson/lesson.ts';
import { judgeLoop, wastedRounds } from './checks/judge-loop.ts';

const ALREADY_RIGHT: Query = {
  kind: 'a description that is already right',
  request:
    'Returns the weather forecast for a city: temperature and rain. ' +
    'Use it when someone asks what to pack or wear, or how hot or cold it is.',
};

const lesson: Lesson = {
  title: 'Evaluate and improve, in a loop',
  queries: [ALREADY_RIGHT, { kind: 'a poor description', request: 'Returns meteorological data.' }],
  judge(trace, usual, query) {
    // Offline there are no drafts to judge, but here the call itself is the mistake.
    if (usual.kind === 'needs-live' && query?.request === ALREADY_RIGHT.request) {
      return wastedRounds('This description routes every request, yet the rewriter was called.');
    }
    return judgeLoop(trace, usual);
  },
  hints: [
    'The loop works out a score for every draft. Which line makes a decision from it?',
    'In answer(), in p4/start/agent.ts, best and draft each have a score and an outOf. TODO 1 compares two numbers of best, before the model is called. TODO 2 compares draft with best: decide what a tie should do.',
    'An image shrinker might have: if (smallest.bytes <= budget) break; then try the next setting; then if (attempt.bytes < smallest.bytes) smallest = attempt. A bad setting costs it time, and never the result.',
  ],
  debrief:
    'The rewriter is no better than it was, yet the loop can no longer hand back a lower score than it began with. The model proposes and a measurement decides. The score means something because it comes from requests that the rewriter never saw, and the loop ends because it has both a goal and a cap. It is what you did by hand in f6, and npm run lab gives the same score for your own tools.',
};

export default lesson;
