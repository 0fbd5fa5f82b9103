import { ensure } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { descriptionCase, shownRequests } from '../../src/course/check/description-case.ts';
import { type RoutingCheck, routingCase } from '../../src/course/check/routing-case.ts';
import { isChangingVerb } from '../../src/router/text/verbs.ts';
import { splitWords } from '../../src/router/text/words.ts';
import { changesData } from '../../src/router/tools/changes-data.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import lesson from '../lesson.ts';
import { judgeDecision, WRITERS } from './judge-decision.ts';
import { PRACTICE } from './practice.ts';
import { QUESTIONS, UNSEEN } from './requests.ts';

const TODO_OF_TOOL = { getPayslip: 1, getTeamCalendar: 1, applyLeave: 3, cancelLeave: 3 };
const JARGON = [
  'Fetches the remuneration statement.',
  'Queries the absence roster of the org unit.',
  'Leave request workflow.',
];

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

function saysItWrites(name: string): CheckCase {
  return {
    name: `The description of ${name} says that it changes data`,
    uses: 'code',
    todo: 3,
    async run({ module }) {
      const tool = (await catalogueOf(module.agent)).tools.find((each) => each.name === name);
      ensure(tool && changesData(tool), {
        expected: `a description that names the change that ${name} makes`,
        happened: `The router finds no verb of change in: ${tool?.description}`,
        advice:
          'Open it with the verb for the change. If the router does not know that verb, add "This changes data."',
        blames: name,
      });
    },
  };
}

function saysItReads(name: string): CheckCase {
  return {
    name: `The description of ${name} claims no change`,
    uses: 'code',
    todo: 1,
    async run({ module }) {
      const tool = (await catalogueOf(module.agent)).tools.find((each) => each.name === name);
      // The router also takes a verb that it does not know for a change, which is no one's mistake.
      const [verb] = splitWords(tool?.description ?? '');
      ensure(!(tool && verb && isChangingVerb(verb) && changesData(tool)), {
        expected: `a description which says that ${name} looks something up`,
        happened: `It opens with "${verb?.text}", as if the tool changed data.`,
        advice: 'Open it with a verb that only reads, such as "Shows".',
        blames: name,
      });
    },
  };
}

const plan: CheckPlan = {
  cases: [
    ...Object.entries(TODO_OF_TOOL).map(([tool, todo]) =>
      descriptionCase(tool, { todo, requests: shownRequests(lesson), given: JARGON }),
    ),
    ...PRACTICE.map((routing) => routes({ ...routing, weight: 'essential' })),
    ...QUESTIONS.map(({ request, tool }) =>
      routes({ name: `${request} (should ask)`, request, tool, weight: 'essential' }),
    ),
    ...WRITERS.map(saysItWrites),
    ...['getPayslip', 'getTeamCalendar'].map(saysItReads),
    ...UNSEEN.map(routes),
  ],
  mayMiss: { live: 2, offline: 2 },
};

export default plan;
