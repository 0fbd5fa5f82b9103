import { type Lesson, naming } from '../src/course/kit.ts';
import { chain, inspectChain } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Agentic: the model chains tools',
  queries: [
    {
      kind: 'a chain of two lookups',
      request:
        'Find the cheapest flight from London to Lisbon and check how many seats are left on it.',
      steps: chain('London', 'Lisbon', 'getSeatsLeft'),
    },
    {
      kind: 'a chain that ends in a booking',
      request: 'Find the cheapest flight from London to Lisbon and book it.',
      steps: chain('London', 'Lisbon', 'bookFlight'),
    },
  ],
  practice: [
    {
      request: 'What is the cheapest flight from Rome to Oslo?',
      tool: 'findFlight',
      args: naming({ from: 'Rome', to: 'Oslo' }),
    },
    {
      request: 'How many seats are left on TM-324?',
      tool: 'getSeatsLeft',
      args: { flightId: 'TM-324' },
    },
    { request: 'Book flight TM-324.', tool: 'bookFlight', args: { flightId: 'TM-324' } },
  ],
  inspect: inspectChain,
  hints: [
    "Look at model call 1 of the starter's run. At the moment when the model wrote its second tool call, what could it have known about the flight?",
    "All three TODOs are in p5/start/agent.ts. A reply is made of parts, and a tool call is a part whose type is 'tool-call'. In wrapGenerate, return a copy of the reply with a shorter list of parts. In wrapStream, remember whether this reply has had its call yet, and enqueue a part only if you want to keep it. toolApproval maps a tool's name to a rule, and stopWhen takes a condition imported from 'ai'.",
    "A file manager's agent hides the model's reasoning. Its wrapGenerate ends with: return { ...reply, content: reply.content.filter((part) => part.type !== 'reasoning') }. Its transform says: if (!part.type.startsWith('reasoning')) next.enqueue(part). The agent has toolApproval: { deleteFile: 'user-approval' } and stopWhen: isStepCount(20).",
  ],
  debrief:
    'The model still chooses every step, but your code now sets three rules. It allows one tool call at a time, streamed or not, so the model reads each result before it writes the next call. It asks a person before anything that costs money. And it always ends. Within those rules, an error that says what to try next lets the model correct its own mistakes.',
  offlineDebrief:
    'Your three rules held against a scripted model that guessed an id, booked a flight and never stopped. To watch a real model work within them: npm run p5 -- --recorded',
};

export default lesson;
