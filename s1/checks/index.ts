import { liveCase } from '../../src/course/check/cases.ts';
import type { CheckPlan } from '../../src/course/check/check-case.ts';
import { UNSEEN } from './conversations.ts';
import { HISTORY_CASES, LONG_CHAT } from './history-cases.ts';
import { judgeFlight } from './memory.ts';
import type { ChatModule } from './module.ts';
import { TRIM_CASES } from './trim-cases.ts';

const followUpCases = UNSEEN.map((wanted, index) =>
  liveCase<ChatModule>({
    name: [wanted.request, ...wanted.followUps].join(' → '),
    question: wanted.request,
    followUps: wanted.followUps,
    modelCalls: 4,
    weight: index === 0 ? 'essential' : 'counted',
    todo: 1,
    judge: (trace) => judgeFlight(trace, wanted),
  }),
);

const plan: CheckPlan<ChatModule> = {
  cases: [...HISTORY_CASES, ...TRIM_CASES, LONG_CHAT, ...followUpCases],
};

export default plan;
