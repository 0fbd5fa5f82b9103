import { pass } from '../src/judge/outcome.ts';
import type { Lesson } from '../src/lesson/lesson.ts';
import { judgeCards, judgeOverlap } from './checks/judge-cards.ts';

const lesson: Lesson = {
  title: 'Run independent calls side by side',
  queries: [
    {
      kind: 'three questions that all work',
      request: 'What is the weather in Oslo? What time is it in Tokyo? How hot is it in Rome?',
    },
    {
      kind: 'three questions, one of which fails',
      request: 'What is the weather in Oslo? What time is it in Sydney? How hot is it in Rome?',
    },
  ],
  judge(trace, usual) {
    const cards = judgeCards(trace, usual);
    if (cards.kind !== 'pass') return cards;
    const overlap = judgeOverlap(trace);
    return overlap.kind === 'pass' ? pass(`${overlap.happened} ${cards.happened}`) : overlap;
  },
  hints: [
    'Does the question about Tokyo need anything from the answer about Oslo? Then which word in the loop makes it wait?',
    'In answer(), in p3/start/agent.ts: calling ask starts the work, and await only waits for it. Collect the promises first and wait once. For TODO 2, a failure must become a value before it reaches that one wait.',
    "A status page might have: await Promise.allSettled(servers.map(ping)). It gets one entry for each server, in the servers' order, each either { status: 'fulfilled', value } or { status: 'rejected', reason }.",
  ],
  debrief:
    'The model calls are the same ones as before; only the waiting moved. Because no question needs another, all can start at once, and the results still come back in the order asked. Turning each failure into a card keeps it to its own question. How much time you save depends on whether your server works on several requests at once.',
};

export default lesson;
