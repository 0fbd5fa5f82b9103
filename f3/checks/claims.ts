import { wrapLanguageModel } from 'ai';
import type { Submission } from '../../src/course/check/check-case.ts';
import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { fitsValue } from '../../src/judge/first-call.ts';
import type { Connection } from '../../src/model/connection.ts';
import { usageOf } from '../../src/trace/trace.ts';
import { QUERIES } from '../lesson.ts';
import { type Booking, returnedTrip } from './judge.ts';

const [flying, rail, noNights] = QUERIES;

async function extracts({ ask }: Submission, { request, trip }: Booking): Promise<boolean> {
  return fitsValue(trip, (await ask(request)).result);
}

/** The same model, sent the instructions without their list in brackets. */
function withoutTheList({ model, source }: Connection): Connection {
  const edited = wrapLanguageModel({
    model,
    middleware: {
      transformParams: async ({ params }) => ({
        ...params,
        prompt: params.prompt.map((message) =>
          message.role === 'system'
            ? { ...message, content: message.content.replace(/ \(.*\)/, '') }
            : message,
        ),
      }),
    },
  });
  return { model: edited, source };
}

const claims: Claim[] = [
  {
    says: 'With no schema, the code gets queries 1 and 2 wrong. Query 1 comes back with "three" in words.',
    async trials(load) {
      const starter = await load('pristine');
      const wrong = await eachInTurn([flying, rail], async (q) => !(await extracts(starter, q)));
      const { steps } = await starter.ask(flying.request);
      return [...wrong, /three/i.test(steps[0]?.text ?? '')];
    },
  },
  {
    says: 'With the schema, queries 1 and 2 are right.',
    async trials(load) {
      const solution = await load('finish');
      return eachInTurn([flying, rail], (query) => extracts(solution, query));
    },
  },
  {
    says: 'On query 3, the model makes up a number of nights.',
    async trials(load) {
      const { nights } = returnedTrip(await (await load('finish')).ask(noNights.request));
      return [typeof nights === 'number' && nights > 0];
    },
  },
  {
    says: 'The schema adds no input tokens: the model does not read it.',
    async trials(load) {
      const [starter, solution] = [await load('pristine'), await load('finish')];
      return eachInTurn([flying, rail], async ({ request }) => {
        const without = usageOf(await starter.ask(request));
        return usageOf(await solution.ask(request)).inputTokens === without.inputTokens;
      });
    },
  },
  {
    says: 'Without the list in the instructions, the flight of query 1 becomes a train.',
    async trials(load) {
      const { ask, model } = await load('finish');
      const trace = await ask(flying.request, { model: withoutTheList(model) });
      return [returnedTrip(trace).transport === 'train'];
    },
  },
];

export default claims;
