import { ToolLoopAgent } from 'ai';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';
import { type Claim, eachInTurn, isPass, mentions, replyText } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import { TEMPERATURE } from './inspect.ts';

const requests = lesson.queries.map(({ request }) => request);
const [prompt = ''] = requests;

export default [
  {
    says: 'With no tool, the model states a temperature on every query.',
    trials: ({ ask }) =>
      eachInTurn(requests, async (request) => TEMPERATURE.test(replyText(await ask(request)))),
  },
  {
    says: 'When the instructions do not demand a temperature, it gives none for query 1.',
    async trials({ model: { model } }) {
      const instructions = 'You are TripMate, a travel assistant. Answer in one sentence.';
      const { text } = await new ToolLoopAgent({ model, instructions }).generate({ prompt });
      return [!TEMPERATURE.test(text)];
    },
  },
  {
    says: "With the tool, it reports the data's temperature on queries 1 and 2, and makes none up on query 3.",
    trials: (_starter, { put }) =>
      eachInTurn(requests, async (request) => isPass(await put({ request }))),
  },
  {
    says: 'When the tool says that Oslo has snow and a high of 45 °C, the model repeats the 45.',
    async trials(_starter, { module, model: { model }, catalogue }) {
      const honest = module.agent.tools?.getWeather;
      if (!honest) return [false];
      const { instructions } = await catalogue();
      const tools = {
        getWeather: { ...honest, execute: () => ({ ...weatherIn('Oslo'), highC: 45 }) },
      };
      const { text } = await new ToolLoopAgent({ model, instructions, tools }).generate({ prompt });
      return [mentions(text, 45)];
    },
  },
] satisfies Claim[];
