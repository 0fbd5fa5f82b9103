import type { RoutingCase } from '../../src/judge/judge.ts';
import { runCases } from '../../src/lab/run-cases.ts';
import { isPass } from '../../src/lab/summary.ts';
import type { Claim } from '../../src/lesson/check/claim.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { PARAPHRASES, PRACTICE } from './practice.ts';

function getsRight(cases: RoutingCase[]): Claim['trials'] {
  return async (load) => {
    const { module, model } = await load('finish');
    return (await runCases(model, await catalogueOf(module.agent), cases)).map(isPass);
  };
}

// The router's side of the comparison needs no model, so readme.test.ts holds it.
const claims: Claim[] = [
  {
    says: 'The model gets most of the nine practice requests that should reach a tool.',
    atLeast: 5,
    trials: getsRight(PRACTICE.filter(({ tool }) => tool)),
  },
  {
    says: 'It calls a tool for some of the three that should be refused.',
    atLeast: 1,
    async trials(load) {
      const refusals = await getsRight(PRACTICE.filter(({ tool }) => !tool))(load);
      return refusals.map((wasRefused) => !wasRefused);
    },
  },
  {
    says: 'It routes some of the three paraphrases that the router refuses.',
    atLeast: 1,
    trials: getsRight(PARAPHRASES),
  },
];

export default claims;
