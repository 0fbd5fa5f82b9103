import type { Claim } from '../../src/course/check/claim.ts';
import type { RoutingCase } from '../../src/judge/first-call.ts';
import { type CaseResult, runCases } from '../../src/lab/old-run.ts';
import { isPass } from '../../src/lab/summary.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { PARAPHRASES, PRACTICE } from './practice.ts';

const FOR_A_TOOL = PRACTICE.filter(({ tool }) => tool);

function trialsOf(cases: RoutingCase[], holds: (result: CaseResult) => boolean): Claim['trials'] {
  return async (load) => {
    const { module, model } = await load('finish');
    return (await runCases(model, await catalogueOf(module.agent), cases)).map(holds);
  };
}

// The router's side of the comparison needs no model, so readme.test.ts holds it.
const claims: Claim[] = [
  {
    says: 'The model picks the right tool for most of the nine practice requests that need one.',
    atLeast: 5,
    trials: trialsOf(FOR_A_TOOL, ({ expected, got }) => got === expected),
  },
  {
    says: "For some of those nine, it sends arguments that the tool's schema rejects.",
    atLeast: 1,
    trials: trialsOf(FOR_A_TOOL, ({ schemaBreach }) => schemaBreach !== undefined),
  },
  {
    says: 'It calls a tool for some of the three that should be refused.',
    atLeast: 1,
    trials: trialsOf(
      PRACTICE.filter(({ tool }) => !tool),
      ({ got }) => got !== null,
    ),
  },
  {
    says: 'It routes some of the three paraphrases that the router refuses.',
    atLeast: 1,
    trials: trialsOf(PARAPHRASES, isPass),
  },
];

export default claims;
