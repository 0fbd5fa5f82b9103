import { type Lesson, naming, type Query } from '../src/course/kit.ts';
import { inspectForecast } from './checks/inspect.ts';

function asking(kind: string, request: string, city: string): Query {
  return { kind, request, tool: 'getWeather', args: naming({ city }) };
}

const lesson: Lesson = {
  title: 'One tool',
  queries: [
    asking('the weather', 'What is the weather in Oslo?', 'Oslo'),
    asking('the temperature', 'What is the temperature in Dublin?', 'Dublin'),
    asking('a city that the data lacks', 'What is the weather in Cairo?', 'Cairo'),
  ],
  inspect: inspectForecast,
  needsLiveModel: 'Only a model can show whether your description leads it to the tool.',
  hints: [
    'The model cannot run your code. It can only ask for it to be run. What must the model be told before it can ask, and what must your program do then?',
    "In f4/start/agent.ts, call tool() with three things: a description, an inputSchema and an execute function. Import tool from 'ai', z from 'zod', and weatherIn. A tool does nothing until it is in the agent's tools.",
    "A library's assistant might have: const findBook = tool({ description: 'Returns the shelf that a book is on.', inputSchema: z.object({ title: z.string() }), execute: ({ title }) => shelfOf(title) }). Its agent gets tools: { findBook }.",
  ],
  debrief:
    'The model knows no more about the weather than before. It wrote a name and an argument; the SDK checked the argument against your schema, ran your function, and sent back the result. The facts came from your code and the sentence from the model, so the reply can be no truer than the tool.',
};

export default lesson;
