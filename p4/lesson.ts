import { ensure, type Lesson, type Query } from '../src/course/kit.ts';
import { inspectLoop, NO_WASTED_ROUNDS } from './checks/inspect.ts';

const ALREADY_RIGHT: Query = {
  kind: 'a description that is already right',
  request:
    'Returns the weather forecast for a city: temperature and rain. ' +
    'Use it when someone asks what to pack or wear, or how hot or cold it is.',
};

const lesson: Lesson = {
  title: 'Evaluate and improve, in a loop',
  queries: [ALREADY_RIGHT, { kind: 'a poor description', request: 'Returns meteorological data.' }],
  inspect(trace, { kind }) {
    // Offline there are no drafts to judge, but here the call itself is the mistake.
    ensure(kind !== 'needs-live' || trace.question !== ALREADY_RIGHT.request, {
      ...NO_WASTED_ROUNDS,
      happened: 'This description already has a full score, yet the rewriter was called.',
    });
    return inspectLoop(trace);
  },
  hints: [
    'The loop works out a score for every draft. Which line makes a decision from that score?',
    'Look at answer() in p4/start/agent.ts. Both best and draft have a score, and an outOf that is the highest score possible. TODO 1 compares those two numbers of best, before the model is called. TODO 2 compares draft with best, and you must decide what a tie does.',
    'A loop that shrinks an image might begin with: if (smallest.bytes <= budget) break; It then tries the next setting, and ends with: if (attempt.bytes < smallest.bytes) smallest = attempt; A bad setting costs it some time, but never spoils the result.',
  ],
  debrief:
    'The rewriter is no better than it was, yet the loop can no longer end on a lower score than it began with. The model proposes a draft, and a measurement decides whether to keep it. That score means something because it comes from requests that the rewriter never saw. The loop always ends, because it has both a goal and a limit on rounds. To get such a score for your own tools, use npm run lab.',
};

export default lesson;
