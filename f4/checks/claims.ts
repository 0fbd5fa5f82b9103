import { ToolLoopAgent } from 'ai';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';
import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { judge, type RoutingCase } from '../../src/judge/first-call.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { mentions } from '../../src/trace/provenance.ts';
import { replyText } from '../../src/trace/trace.ts';
import lesson from '../lesson.ts';
import { judgeForecast, TEMPERATURE } from './judge.ts';

const queries = lesson.queries as RoutingCase[];
const [oslo] = queries as [RoutingCase];

const claims: Claim[] = [
  {
    says: 'With no tool, the model states a temperature on every query.',
    async trials(load) {
      const { ask } = await load('pristine');
      return eachInTurn(queries, async ({ request }) =>
        TEMPERATURE.test(replyText(await ask(request))),
      );
    },
  },
  {
    says: 'When the instructions do not demand a temperature, it gives none for query 1.',
    async trials(load) {
      const { model } = await load('pristine');
      const instructions = 'You are TripMate, a travel assistant. Answer in one sentence.';
      const trace = await askOnce(model, { instructions, tools: [] }, oslo.request);
      return [!TEMPERATURE.test(replyText(trace))];
    },
  },
  {
    says: "With the tool, it reports the data's temperature on queries 1 and 2, and makes none up on query 3.",
    async trials(load) {
      const { ask } = await load('finish');
      return eachInTurn(queries, async (query) => {
        const trace = await ask(query.request);
        return judgeForecast(trace, judge(trace, query)).kind === 'pass';
      });
    },
  },
  {
    says: 'When the tool says that Oslo has snow and a high of 45 °C, the model repeats the 45.',
    async trials(load) {
      const { module, model } = await load('finish');
      const honest = module.agent.tools?.getWeather;
      if (!honest) return [false];
      const { instructions } = await catalogueOf(module.agent);
      const execute = (): object => ({ ...weatherIn('Oslo'), highC: 45 });
      const tools = { getWeather: { ...honest, execute } };
      const agent = new ToolLoopAgent({ model: model.model, instructions, tools });
      return [mentions((await agent.generate({ prompt: oslo.request })).text, 45)];
    },
  },
];

export default claims;
