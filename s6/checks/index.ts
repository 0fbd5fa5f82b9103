import type { CheckPlan } from '../../src/course/check/check-case.ts';
import { AGENT_CASES } from './agent-cases.ts';
import type { App } from './app.ts';
import { LAB_CASES } from './lab-cases.ts';
import { ROUTE_CASES } from './route-cases.ts';

const plan: CheckPlan<App> = {
  cases: [...AGENT_CASES, ...ROUTE_CASES, ...LAB_CASES],
};

export default plan;
