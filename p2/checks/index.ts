import type { CheckCase, CheckPlan } from '../../src/lesson/check/check-case.ts';
import { descriptionCase, shownRequests } from '../../src/lesson/check/description-case.ts';
import { type RoutingCheck, routingCase } from '../../src/lesson/check/routing-case.ts';
import lesson from '../lesson.ts';
import { judgeDecision } from './judge-decision.ts';
import { PRACTICE } from './practice.ts';
import { QUESTIONS, UNSEEN } from './requests.ts';

const TODO_OF_TOOL = { getPayslip: 1, getTeamCalendar: 1, applyLeave: 3, cancelLeave: 3 };

function routes(routing: RoutingCheck): CheckCase {
  const checkCase = routingCase({
    ...routing,
    // A miss that blames no description is the schemas'.
    todo: 2,
    judge({ steps: [first] }, usual) {
      return first?.decision ? judgeDecision(first.decision, usual, routing) : usual;
    },
  });
  return { ...checkCase, modelCalls: 0 };
}

const plan: CheckPlan = {
  cases: [
    ...PRACTICE.map((routing) => routes({ ...routing, weight: 'essential' })),
    ...QUESTIONS.map(({ request, tool }) =>
      routes({ name: `${request} (should ask)`, request, tool, weight: 'essential' }),
    ),
    ...Object.entries(TODO_OF_TOOL).map(([tool, todo]) =>
      descriptionCase(tool, { todo, requests: shownRequests(lesson) }),
    ),
    ...UNSEEN.map(routes),
  ],
  mayMiss: { live: 2, offline: 2 },
};

export default plan;
