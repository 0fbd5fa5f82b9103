import { judge } from '../../src/judge/judge.ts';
import type { CheckCase, CheckPlan } from '../../src/lesson/check/check-case.ts';
import { BOOKING, SEATS } from '../lesson.ts';
import { type ChainRequest, judgeChain } from './chain.ts';
import { UNSEEN } from './requests.ts';
import { SCRIPTED_CASES } from './scripted-cases.ts';

function chainCase(wanted: ChainRequest): CheckCase {
  return {
    name: wanted.request,
    uses: 'live',
    modelCalls: 3,
    weight: wanted === BOOKING ? 'essential' : 'counted',
    todo: 1,
    async run({ ask }) {
      const trace = await ask(wanted.request, { approve: async () => true });
      return judgeChain(trace, judge(trace), wanted);
    },
  };
}

const plan: CheckPlan = {
  cases: [...SCRIPTED_CASES, ...[SEATS, BOOKING, ...UNSEEN].map(chainCase)],
};

export default plan;
