import { type Lesson, naming } from '../src/course/kit.ts';
import { cheapestHotel, failedSend, inspectResults } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'A result is words too',
  queries: [
    { kind: 'a full mailbox', ...failedSend('TM-324', 'me@full.example') },
    { kind: 'a slow server', ...failedSend('TM-324', 'me@slow.example') },
    { kind: 'a long result', ...cheapestHotel('Lisbon') },
    {
      kind: 'a misspelt id',
      request: 'Email the ticket for tm324 to me@home.example.',
      steps: [{ tool: 'sendTicket', result: 'Sent.' }, { reply: true }],
    },
  ],
  practice: [
    {
      request: 'Send my ticket for TM-107 to me@home.example.',
      tool: 'sendTicket',
      args: { flightId: 'TM-107' },
    },
    { request: 'Where can I stay in Oslo?', tool: 'listHotels', args: naming({ city: 'Oslo' }) },
  ],
  inspect: inspectResults,
  hints: [
    'Read only the line after the arrow ←, which is all that the model learns of what happened. From that line alone, what would you have told the traveller?',
    "All three TODOs are in f9/start/agent.ts. An execute may simply throw, and its second argument holds abortSignal. The agent's timeout setting aborts that signal. toModelOutput stands beside execute, and gets what execute returned as output. In repairToolCall, toolCall.input is the model's JSON as text: return a copy of the call with other text there.",
    "A print shop's tool has execute: ({ file }, { abortSignal }) => print(file, abortSignal), and lets \"Out of paper\" be thrown. Its listJobs has toModelOutput: ({ output }) => ({ type: 'text', value: output.length + ' jobs. The oldest: ' + output[0].title }). Its repair returns { ...toolCall, input: toolCall.input.replace('\"a4\"', '\"A4\"') }.",
  ],
  debrief:
    'A description is what a model reads before it calls a tool, and a result is what it reads afterwards. It has no other source, so it repeats a false "Sent." and drowns in a long list. Write each result for that reader: say what failed and why, stop waiting in good time, and give only what the next step needs.',
  offlineDebrief:
    'Your results told a scripted model the truth, and briefly. To see what a real model makes of them, run the queries on one.',
};

export default lesson;
