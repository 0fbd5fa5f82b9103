import type { Lesson } from '../src/course/kit.ts';
import { inspectReply } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Call an agent',
  queries: [
    { kind: 'its name', request: 'Who are you?', steps: [{ reply: { matches: 'trip ?mate' } }] },
    { kind: 'an open question', request: 'What should I see in Lisbon?' },
  ],
  inspect: inspectReply,
  needsLiveModel: 'Only a model can show whether it follows your instructions.',
  hints: [
    'The model gets your instructions and the question, and nothing else. From those alone, how could it know its name, or that the reply must be short?',
    'Both TODOs are in f1/start/agent.ts. Instructions are plain sentences addressed to the model: say who it is, then give a length that it can count. For TODO 2, the agent has a second method beside generate, and what that returns holds a stream of text.',
    'A recipe site might write: "You are Sous, a cooking assistant. Use two sentences at most." Its chat box awaits sous.stream({ prompt }) and loops over the textStream that comes back. Here the course does the looping, so your function only has to return the stream.',
  ],
  debrief:
    'The model did not change, but what you send it did. Instructions go out ahead of the question on every call, so they also shaped the replies to questions that you never saw. Streaming changed no word of a reply. It only lets the reader see the first words sooner.',
};

export default lesson;
