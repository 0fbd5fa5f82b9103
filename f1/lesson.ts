import { fail } from '../src/judge/outcome.ts';
import type { Lesson, Query } from '../src/lesson/lesson.ts';
import { findUnreadReply, instructionsSent, judgeLength, judgeName } from './checks/judge.ts';

const whoAreYou: Query = { kind: 'its name', request: 'Who are you?' };

const lesson: Lesson = {
  title: 'Call an agent',
  queries: [whoAreYou, { kind: 'an open question', request: 'What should I see in Lisbon?' }],
  judge(trace, usual, query) {
    if (usual.kind === 'needs-live' && !instructionsSent(trace)) {
      return fail({
        expected: 'a request with instructions',
        happened: 'The question went out alone: nothing in it says TripMate, or how to reply.',
        advice:
          'The offline router writes no replies. To see what a real model made of this request: npm run f1 -- --recorded',
      });
    }
    return findUnreadReply(trace) ?? (query === whoAreYou ? judgeName(trace) : judgeLength(trace));
  },
  needsLiveModel:
    'Your code passes all that can be checked without one, so go on if you like. Only a model can show whether it follows your instructions.',
  hints: [
    'The model gets your instructions and the question, and nothing else. From those alone, how could it know its name, or that the reply must fit on a phone?',
    'Both TODOs are in f1/start/agent.ts. Instructions are plain sentences addressed to the model: who it is, then a length that can be counted. For TODO 2, the agent has a second method beside generate, and its result has a stream of text.',
    'A recipe site might write: "You are Sous, a cooking assistant. Use two sentences at most." Its chat box calls the agent\'s stream method, and loops over the result\'s textStream. Here the course does the looping, so your function only has to hand the stream over.',
  ],
  debrief:
    'The model did not change: the request did. Instructions go out ahead of the question on every call, so they shaped replies to questions that you never saw. Streaming changed no word of the reply, only how soon the first one arrived.',
};

export default lesson;
