import type { Lesson } from '../src/course/lesson.ts';
import { judgeWording } from '../src/judge/wording/judge-wording.ts';
import { judgeForecast, wordingOf } from './checks/judge.ts';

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
  judge(trace, usual) {
    return judgeWording(trace, judgeForecast(trace, usual), 'getWeather', wordingOf(lesson));
  },
  hints: [
    'The model cannot run your code. It can only ask for it to be run. What must the model be told before it can ask, and what must your program do then?',
    "In f4/start/agent.ts, call tool() with three things: a description, an inputSchema and an execute function. Import tool from 'ai', z from 'zod', and weatherIn. A tool does nothing until it is in the agent's tools.",
    "A library's assistant might have: const findBook = tool({ description: 'Returns the shelf that a book is on.', inputSchema: z.object({ title: z.string() }), execute: ({ title }) => shelfOf(title) }). Its agent gets tools: { findBook }.",
  ],
  debrief:
    'The model knows no more about the weather than before. It wrote a name and an argument; the SDK checked the argument against your schema, ran your function, and sent back the result. The facts came from your code and the sentence from the model, so the reply can be no truer than the tool.',
  offlineDebrief:
    "A scripted model wrote your tool's name and an argument. The SDK checked the argument against your schema, ran your function, and sent back the result. That part works the same with every model. Whether a language model chooses your tool, and then uses its result, has not been tried. To watch one do so with the solution, run: npm run f4:finish -- --recorded",
};

export default lesson;
