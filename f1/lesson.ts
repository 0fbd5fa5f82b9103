import { ensure } from '../src/course/check/cases.ts';
import type { Lesson, Query } from '../src/course/lesson.ts';
import { instructionsSent, judgeLength, judgeName } from './checks/judge.ts';

const whoAreYou: Query = { kind: 'its name', request: 'Who are you?' };

const lesson: Lesson = {
  title: 'Call an agent',
  queries: [whoAreYou, { kind: 'an open question', request: 'What should I see in Lisbon?' }],
  judge(trace, usual, query) {
    ensure(usual.kind !== 'needs-live' || instructionsSent(trace), {
      expected: 'a request with instructions',
      happened: 'The question went out alone: nothing in it says TripMate, or how to reply.',
      advice:
        'The offline router writes no replies. To see what a real model made of this request: npm run f1 -- --recorded',
    });
    return query === whoAreYou ? judgeName(trace) : judgeLength(trace);
  },
  needsLiveModel:
    'Your code passes every case that can run without one, so go on if you like. Only a model can show whether it follows your instructions.',
  hints: [
    'The model gets your instructions and the question, and nothing else. From those alone, how could it know its name, or that the reply must be short?',
    'Both TODOs are in f1/start/agent.ts. Instructions are plain sentences addressed to the model: say who it is, then give a length that it can count. For TODO 2, the agent has a second method beside generate, and what that returns holds a stream of text.',
    'A recipe site might write: "You are Sous, a cooking assistant. Use two sentences at most." Its chat box awaits sous.stream({ prompt }) and loops over the textStream that comes back. Here the course does the looping, so your function only has to return the stream.',
  ],
  debrief:
    'The model did not change, but what you send it did. Instructions go out ahead of the question on every call, so they also shaped the replies to questions that you never saw. Streaming changed no word of a reply. It only lets the reader see the first words sooner.',
};

export default lesson;
