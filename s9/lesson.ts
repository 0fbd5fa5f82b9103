import type { Lesson } from '../src/course/kit.ts';
import { checkInFor, inspectSpans } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'From a trace to a test',
  queries: [
    { kind: 'the complaint', ...checkInFor('TM-324', 'Check me in for flight TM-324.') },
    {
      kind: 'a check-in that works',
      ...checkInFor('TM-107', 'I want to check in for flight TM-107.'),
    },
  ],
  practice: [
    { request: 'When does flight TM-107 leave?', tool: 'getFlight', args: { flightId: 'TM-107' } },
    {
      request: 'I want to check in for flight TM-107.',
      tool: 'checkIn',
      args: { flightId: 'TM-107' },
    },
  ],
  modes: {
    spans: {
      help: 'Show the newest trace in the file of spans',
      run: async () => (await import('./checks/show-trace.ts')).showNewestTrace(),
    },
  },
  inspect: inspectSpans,
  hints: [
    'Put the trace of query 1 beside the trace of query 2. Before the model has made any choice, what already differs?',
    'registerTelemetry goes at the top level of s9/start/agent.ts. The draft in .toolschool/s9 has the wrong call as its first step: in s9/start/cases.yaml, keep its request and replace that call. The fault is in prepareStep, which decides what the model is offered.',
    'A library\'s trace shows findBook for "Can I keep B-7 longer?", and renewLoan was not offered, since the message lacked the word renew. Its task becomes { tool: renewLoan, args: { shelfMark: B-7 }, result: Renewed. } and { reply: true }. Adding the word keep would only wait for a reader who says extend.',
  ],
  debrief:
    'Your cases held the words that you thought of, and a traveller used others. The trace showed what the model was offered and what really ran, where the reply showed neither. That trace is now a task, so this fault cannot return unseen. Ship, read the traces, turn each bad one into a task, and mend: that is how an agent keeps getting better.',
  offlineDebrief:
    'On a scripted model your agent makes spans and offers both tools, and your task catches the fault. To watch a real model check the traveller in: npm run s9:finish -- --recorded',
};

export default lesson;
