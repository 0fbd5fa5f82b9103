import type { RoutingCase } from '../../src/judge/judge.ts';
import { type CaseResult, runCase } from '../../src/lab/run-cases.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { judgeAsk, judgeDecision } from './judge-decision.ts';
import { PRACTICE } from './practice.ts';
import { UNSEEN } from './requests.ts';

const KEEP_REQUIRED = 'Require what the tool cannot do without, and nothing else.';

async function route({ module, model }: Submission, routing: RoutingCase): Promise<CaseResult> {
  return runCase(model, await catalogueOf(module.agent), routing);
}

function routes(routing: RoutingCase, weight: CheckCase['weight']): CheckCase {
  return {
    name: routing.request,
    uses: 'model',
    weight,
    todo: 2,
    async run(subject) {
      const { decision, outcome } = await route(subject, routing);
      return decision ? judgeDecision(decision, outcome, routing.tool) : outcome;
    },
  };
}

function asks(
  request: string,
  tool: string,
  parameter: string,
  advice: string = KEEP_REQUIRED,
): CheckCase {
  return {
    name: `${request} (should ask)`,
    uses: 'model',
    weight: 'essential',
    todo: 2,
    async run(subject) {
      const { decision, outcome } = await route(subject, { request, tool });
      const verdict = decision ? judgeAsk(decision, tool, parameter) : outcome;
      const isSchemaAtFault = verdict.kind !== 'pass' && decision?.tool === tool;
      return isSchemaAtFault ? { ...verdict, advice } : verdict;
    },
  };
}

const plan: CheckPlan = {
  cases: [
    ...PRACTICE.map((routing) => routes(routing, 'essential')),
    asks('Withdraw my leave request.', 'cancelLeave', 'requestId'),
    asks('Book casual leave from 9 July 2027.', 'applyLeave', 'to'),
    asks(
      'Book gardening leave from 2027-09-06 to 2027-09-07.',
      'applyLeave',
      'type',
      `There are three types of leave, and only an enum tells the router so. ${KEEP_REQUIRED}`,
    ),
    ...UNSEEN.map((routing) => routes(routing, 'counted')),
  ],
  mayMiss: { live: 2, offline: 2 },
};

export default plan;
