import { type Lesson, naming } from '../src/course/kit.ts';
import { inspectChat } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Your own app',
  queries: [
    {
      kind: 'one question',
      request: 'What is the weather in London?',
      tool: 'getWeather',
      args: naming({ city: 'London' }),
    },
    {
      kind: 'a booking',
      request: 'Book a room at H-22.',
      tool: 'bookRoom',
      args: { hotelId: 'H-22' },
    },
    {
      kind: 'a hotel, then a booking',
      request: 'Where can I stay in Lisbon?',
      steps: [
        { tool: 'findHotel', args: naming({ city: 'Lisbon' }), result: { hotelId: 'H-11' } },
        { user: 'Book it.' },
        { tool: 'bookRoom', args: { hotelId: 'H-11' }, approval: 'granted' },
      ],
    },
  ],
  complete: async (exported, folder) => (await import('./checks/app.ts')).appOf(exported, folder),
  modes: {
    serve: {
      help: 'Serve the chat page on this machine, until Ctrl-C',
      run: async (context) => (await import('./checks/serve-mode.ts')).serveChat(context),
    },
  },
  inspect: inspectChat,
  needsLiveModel:
    'Only a model can show whether your descriptions lead it to the right tools, and what your cases would catch.',
  hints: [
    'Follow one message from the page to the model and back. Which file does each step belong to, and which earlier lesson wrote something like it?',
    "agent.ts is f6's agent with local() as its model, p5's toolApproval, and the two settings that use kit/approvals.ts. The second argument of execute holds toolCallId, and reserve takes a key. route.ts reads the request's JSON and returns one call of createAgentUIStreamResponse. In cases.yaml, a good request shares words with the description and none with the tool's name.",
    'A library\'s app renews a loan with execute: ({ isbn }, { toolCallId }) => renew(isbn, toolCallId). Its case for findBook is not "Find a book on bees", which the name alone would catch, but "What can I read about bees?", since the description says "Use it when someone asks what to read".',
  ],
  debrief:
    'Your files can leave the course as they are. The page keeps the conversation, the route streams each piece as it comes, and the agent spends money only on an approval that it signed itself. Your cases and their baseline will tell you when a change of wording sends a request astray. A baseline speaks only for the model that made it, so write it again when you change model. Take it with you: npm run eject ../my-app',
};

export default lesson;
