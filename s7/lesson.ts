import { type Lesson, naming } from '../src/course/kit.ts';
import { conversation, inspectChat } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Remember the traveller',
  queries: [
    {
      kind: 'a new tab',
      ...conversation('Hello, my flight is TM-324.', '[new tab] When does my flight leave?'),
    },
    {
      kind: 'a stranger',
      ...conversation('I am booked on flight TM-107.', '[stranger] Which flight am I on?'),
    },
    {
      kind: 'a long conversation',
      ...conversation(
        'Good morning, my flight is TM-324.',
        'What is the weather in Lisbon?',
        'What is the weather in Rome?',
        'When does my flight leave?',
      ),
    },
  ],
  practice: [
    { request: 'Is it raining in Dublin?', tool: 'getWeather', args: naming({ city: 'Dublin' }) },
    { request: 'When does flight TM-107 leave?', tool: 'getFlight', args: { flightId: 'TM-107' } },
  ],
  modes: {
    chat: {
      help: 'Chat in the terminal, and keep the chat in a file',
      run: async (context) => (await import('./checks/chat-mode.ts')).chatInTerminal(context),
    },
  },
  inspect: inspectChat,
  hints: [
    'Of all that reaches chat(), what did the browser write, and what does the server know for itself? And when the older messages go, which of their words will a later turn need?',
    'All three TODOs are in s7/start/agent.ts. loadChat gives nothing for a new chat. Compare the owner with the traveller before any model is called. Save what you sent, with result.responseMessages after it, so that a summary is made once and then kept. In compact, splitMessages also gives older: put its words in a prompt for generateText.',
    "A help desk begins with const ticket = loadTicket(id) ?? { id, customer, notes: [] }; if (ticket.customer !== customer) return 'That ticket is not yours.'; and ends with saveTicket({ ...ticket, notes: [...ticket.notes, note] }). Its long tickets become [createSummaryMessage(text), ...recent], where text is a model's summary of the older notes.",
  ],
  debrief:
    "The conversation is now the server's own. A browser adds one message to it and cannot rewrite the rest, a new tab or a restart loses nothing, and a chat opens only for its owner. A summary keeps a long chat short, but it is a model's account and may drop a fact. Keep whatever must never be lost in a column of its own.",
  offlineDebrief:
    'A scripted model saw what your code sends: the stored history, to its owner alone, with a summary in place of the older part. To watch a real model write that summary: npm run s7:finish -- 3 --recorded',
};

export default lesson;
