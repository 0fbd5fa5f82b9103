import type { Lesson } from '../src/course/kit.ts';
import { ensureCards, ensureSideBySide } from './checks/inspect.ts';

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
  inspect(trace) {
    const cards = ensureCards(trace);
    ensureSideBySide(trace);
    return `No question waited for another. ${cards}`;
  },
  hints: [
    'Does the question about Tokyo need anything from the reply about Oslo? If not, which word in the loop makes it wait?',
    "Look at answer() in p3/start/agent.ts. Calling ask starts the work and gives you a promise; await only waits for that promise. Collect all the promises first, and then wait once. For TODO 2, each question's failure must turn into a card before it can spoil that one wait.",
    "A status page might have: await Promise.allSettled(servers.map(ping)). It gets one entry for each server, in the servers' order. Each entry is either { status: 'fulfilled', value } or { status: 'rejected', reason }.",
  ],
  debrief:
    'You make the same model calls as before, and only the waiting has moved. No question needs another, so all of them can start at once, and the cards still come back in the order asked. Because each failure becomes a card, it costs the traveller only that one question. How much time you save depends on whether your model server works on several requests at once.',
};

export default lesson;
