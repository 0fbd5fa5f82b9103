import { type Lesson, naming } from '../src/course/kit.ts';
import { inspectLoop } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Write the loop yourself',
  queries: [
    {
      kind: 'one call',
      request: 'What is the weather in Lisbon?',
      tool: 'getWeather',
      args: naming({ city: 'Lisbon' }),
    },
    { kind: 'two calls in one reply', request: 'What is the weather in Oslo and in Rome?' },
    { kind: 'a tool that throws', request: 'What is the weather in Atlantis?' },
  ],
  practice: [
    { request: 'What time is it in Tokyo?', tool: 'getTime', args: naming({ city: 'Tokyo' }) },
  ],
  inspect: inspectLoop,
  modes: {
    compare: {
      help: "Put query 2 to your loop and to the SDK's, and show what each sends",
      run: async ({ answerer, connect }) =>
        (await import('./checks/compare.ts')).compareLoops(answerer, await connect()),
    },
  },
  hints: [
    'The model asked for the forecast, and its call ended there. Who is left to run the tool, and how would the model ever learn the result?',
    'In f8/start/agent.ts, put the generateText line inside a for loop. Leave the loop when result.toolCalls is empty. Otherwise push result.responseMessages, and after them one message whose role is tool and whose content is a list of what resultOf returns. For TODO 3, catch the error inside resultOf, so that the other calls of that reply keep their results.',
    "A chess program asks a model for its move. Each round pushes ...result.responseMessages, and then { role: 'tool', content: [part] }, where the part has the toolCallId of the move. If the move is illegal, that part's output is { type: 'error-text', value: String(error) }, and the model tries another in the next round.",
  ],
  debrief:
    'That is all an agent is: a list of messages, and a loop that adds to it. The model never runs anything and remembers nothing. It reads the list and writes one more message, and your code decides what happens next. To see that ToolLoopAgent sends the same messages as your loop: npm run f8 -- --compare',
};

export default lesson;
