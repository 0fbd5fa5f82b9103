import type { Lesson } from '../src/course/lesson.ts';
import type { Expectation } from '../src/judge/first-call.ts';
import { judgeChat } from './checks/judge-chat.ts';

const WEATHER = 'What is the weather in London?';
const BOOK = 'Book a room at H-22.';
const STAY = 'Where can I stay in Lisbon?';
const WANTED: Record<string, Expectation> = {
  [WEATHER]: { tool: 'getWeather', args: { city: 'London' } },
  [BOOK]: { tool: 'bookRoom', args: { hotelId: 'H-22' } },
  [STAY]: { tool: 'bookRoom', args: { hotelId: 'H-11' } },
};

const lesson: Lesson = {
  title: 'Your own app',
  queries: [
    { kind: 'one question', request: WEATHER },
    { kind: 'a booking', request: BOOK },
    { kind: 'a hotel, then a booking', request: STAY, followUps: ['Book it.'] },
  ],
  load: async (folder) => (await import('./checks/app.ts')).loadApp(folder),
  modes: {
    serve: {
      help: 'Serve the chat page on this machine, until Ctrl-C',
      run: async (context) => (await import('./checks/serve-mode.ts')).serveChat(context),
    },
  },
  judge: (trace, usual, query) => judgeChat(trace, usual, query && WANTED[query.request]),
  hints: [
    'Follow one message from the page to the model and back. Which file does each step belong to, and which earlier lesson wrote something like it?',
    "agent.ts is f6's agent with local() as its model, p5's toolApproval, and the two settings that use kit/approvals.ts. The second argument of execute holds toolCallId, and reserve takes a key. route.ts reads the request's JSON and returns one call of createAgentUIStreamResponse. In cases.yaml, a good request shares words with the description and none with the tool's name.",
    'A library\'s app renews a loan with execute: ({ isbn }, { toolCallId }) => renew(isbn, toolCallId). Its case for findBook is not "Find a book on bees", which the name alone would catch, but "What can I read about bees?", since the description says "Use it when someone asks what to read".',
  ],
  debrief:
    'Your files can leave the course as they are. The page keeps the conversation, the route streams each piece as it comes, and the agent spends money only on an approval that it signed itself. Your cases and their baseline will tell you when a change of wording sends a request astray. A baseline speaks only for the model that made it, so write it again when you change model. Take it with you: npm run eject ../my-app',
  offlineDebrief:
    'A scripted model spoke to your route over real HTTP: it streams, remembers, asks before it books, and reports a failure. Only the offline router has read your descriptions, so write the baseline again once you have a live model. Take the app with you: npm run eject ../my-app',
};

export default lesson;
