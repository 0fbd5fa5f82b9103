import type { LanguageModelMiddleware } from 'ai';
import {
  type Claim,
  eachInTurn,
  isPass,
  type Query,
  type Sample,
  usageOf,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const [flying, rail, noNights] = lesson.queries as [Query, Query, Query];

const withoutTheList: LanguageModelMiddleware = {
  transformParams: async ({ params }) => ({
    ...params,
    prompt: params.prompt.map((message) =>
      message.role === 'system'
        ? { ...message, content: message.content.replace(/ \(.*\)/, '') }
        : message,
    ),
  }),
};

export default [
  {
    says: 'With no schema, the code gets queries 1 and 2 wrong. Query 1 comes back with "three" in words.',
    async trials({ put }) {
      const [first, second] = [await put(flying), await put(rail)];
      const isWrong = ({ outcome }: Sample): boolean =>
        /answer\(\) returned/.test(outcome.happened);
      return [isWrong(first), isWrong(second), /three/i.test(first.trace.steps[0]?.text ?? '')];
    },
  },
  {
    says: 'With the schema, queries 1 and 2 are right.',
    trials: (_starter, { put }) =>
      eachInTurn([flying, rail], async (query) => isPass(await put(query))),
  },
  {
    says: 'On query 3, the model makes up a number of nights.',
    trials: async (_starter, { ask }) => [Object((await ask(noNights.request)).result).nights > 0],
  },
  {
    says: 'The schema adds no input tokens: the model does not read it.',
    trials: (starter, solution) =>
      eachInTurn([flying, rail], async ({ request }) => {
        const without = usageOf(await starter.ask(request));
        return usageOf(await solution.ask(request)).inputTokens === without.inputTokens;
      }),
  },
  {
    says: 'Without the list in the instructions, the flight of query 1 becomes a train.',
    async trials(_starter, { ask }) {
      const { result } = await ask(flying.request, { middleware: [withoutTheList] });
      return [Object(result).transport === 'train'];
    },
  },
] satisfies Claim[];
