import type { Check } from '../../src/course/kit.ts';
import { AGENT_CHECKS } from './agent-checks.ts';
import type { App } from './app.ts';
import { LAB_CHECKS } from './lab-checks.ts';
import { ROUTE_CHECKS } from './route-checks.ts';

// The cases that go to the model are the learner's own, in cases.yaml.
export default { code: [...AGENT_CHECKS, ...ROUTE_CHECKS, ...LAB_CHECKS] } satisfies Check<App>;
