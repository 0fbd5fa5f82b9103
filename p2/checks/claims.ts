import type { Claim } from '../../src/course/check/claim.ts';
import { pickedTool, type RoutingCase } from '../../src/judge/first-call.ts';
import { isPass } from '../../src/judge/outcome.ts';
import { labPlayer } from '../../src/lab/play/player.ts';
import { type CaseResult, runCases } from '../../src/lab/run-cases.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { toolCallsOf } from '../../src/trace/trace.ts';
import { PARAPHRASES, PRACTICE } from './practice.ts';

const FOR_A_TOOL = PRACTICE.filter(({ tool }) => tool);

function trialsOf(cases: RoutingCase[], holds: (result: CaseResult) => boolean): Claim['trials'] {
  return async (load) => {
    const { module, model } = await load('finish');
    return (await runCases(cases, labPlayer(model, await catalogueOf(module.agent)))).map(holds);
  };
}

// The router's side of the comparison needs no model, so readme.test.ts holds it.
const claims: Claim[] = [
  {
    says: 'The model picks the right tool for most of the nine practice requests that need one.',
    atLeast: 5,
    trials: trialsOf(FOR_A_TOOL, (result) => pickedTool(result.trace) === result.case.tool),
  },
  {
    says: "For some of those nine, it sends arguments that the tool's schema rejects.",
    atLeast: 1,
    trials: trialsOf(FOR_A_TOOL, ({ trace }) =>
      toolCallsOf(trace).some(({ status }) => status === 'invalid'),
    ),
  },
  {
    says: 'It calls a tool for some of the three that should be refused.',
    atLeast: 1,
    trials: trialsOf(
      PRACTICE.filter(({ tool }) => !tool),
      ({ trace }) => pickedTool(trace) !== null,
    ),
  },
  {
    says: 'It routes some of the three paraphrases that the router refuses.',
    atLeast: 1,
    trials: trialsOf(PARAPHRASES, isPass),
  },
];

export default claims;
