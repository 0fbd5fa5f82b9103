import type { Lesson } from '../src/lesson/lesson.ts';
import { judgeForecast } from './checks/judge.ts';

const lesson: Lesson = {
  title: 'One tool',
  queries: [
    {
      kind: 'the weather',
      request: 'What is the weather in Oslo?',
      tool: 'getWeather',
      args: { city: 'Oslo' },
    },
    {
      kind: 'the temperature',
      request: 'What is the temperature in Dublin?',
      tool: 'getWeather',
      args: { city: 'Dublin' },
    },
    {
      kind: 'a city that the data lacks',
      request: 'What is the weather in Cairo?',
      tool: 'getWeather',
      args: { city: 'Cairo' },
    },
  ],
  judge: judgeForecast,
  hints: [
    'The model cannot run your code, only ask for it. What must it be told in order to ask, and what must your program do when it does?',
    "In f4/start/agent.ts, call tool() with three things: a description, an inputSchema and an execute function. Import tool from 'ai', z from 'zod', and weatherIn. A tool does nothing until it is in the agent's tools.",
    "A library's assistant might have: const findBook = tool({ description: 'Returns the shelf that a book is on.', inputSchema: z.object({ title: z.string() }), execute: ({ title }) => shelfOf(title) }). Its agent gets tools: { findBook }.",
  ],
  debrief:
    'The model knows no more about the weather than before. It wrote a name and an argument; the SDK checked the argument against your schema, ran your function, and sent back the result. The facts came from your code and the sentence from the model, so the reply can be no truer than the tool.',
};

export default lesson;
