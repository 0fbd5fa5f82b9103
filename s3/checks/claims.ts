import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { judge } from '../../src/judge/first-call.ts';
import { toolCallsOf } from '../../src/trace/trace.ts';
import { QUERIES } from '../lesson.ts';

const claims: Claim[] = [
  {
    says: "The starter's htl_query is offered for query 1, and the model passes it over.",
    async trials(load) {
      const trace = await (await load('pristine')).ask(QUERIES[0].request);
      const isOffered = trace.steps[0]?.request.tools.some(({ name }) => name === 'htl_query');
      return [isOffered === true && toolCallsOf(trace).every(({ name }) => name !== 'htl_query')];
    },
  },
  {
    says: "Queries 1 and 2 reach the solution's server, which runs as a program of its own.",
    async trials(load) {
      const { ask } = await load('finish');
      return eachInTurn(
        QUERIES,
        async (query) => judge(await ask(query.request), query).kind === 'pass',
      );
    },
  },
];

export default claims;
