import { ensure } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { descriptionCase } from '../../src/course/check/description-case.ts';
import { routingCase, vagueTwinCase } from '../../src/course/check/routing-case.ts';
import { toolsInQuestion } from '../../src/judge/coach.ts';
import { fail, isPlumbingFault, pass } from '../../src/judge/outcome.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import lesson, { QUERIES } from '../lesson.ts';
import { wordingOf } from './judge.ts';
import { FOR_THE_OTHER_TOOL, PLAIN_FARE, PLAIN_WEATHER, UNSEEN } from './questions.ts';

const [packing, fare] = QUERIES;
const shown = [packing, fare].map(({ request, tool, args }) => ({ request, tool, args }));
const wording = wordingOf(lesson);

// Offline, a wrong route is only advice, so a broken schema has to be caught here.
const keepsParameters: CheckCase = {
  name: 'The three tools still have their parameters',
  uses: 'code',
  async run({ module }) {
    const { tools } = await catalogueOf(module.agent);
    const needed = { getCurrentTime: ['city'], getWeather: ['city'], getFlights: ['from', 'to'] };
    for (const [name, parameters] of Object.entries(needed)) {
      const schema = tools.find((tool) => tool.name === name)?.inputSchema;
      ensure(
        parameters.every((parameter) => schema?.properties?.[parameter]),
        {
          expected: `a tool named ${name} that takes ${parameters.join(' and ')}`,
          happened: schema ? 'Its inputSchema does not have that.' : 'The agent has no such tool.',
          advice: 'Only the descriptions need to change. To see what else differs: npm run diff f6',
          blames: name,
        },
      );
    }
  },
};

// A description that reaches too far still routes well beside a well-described rival. It shows
// only when that rival is taken away.
function leavesAlone(tool: keyof typeof FOR_THE_OTHER_TOOL): CheckCase {
  const { request, tool: rival } = FOR_THE_OTHER_TOOL[tool];
  return routingCase({
    name: `With no ${rival}, ${tool} keeps to its job`,
    request,
    tool: null,
    hideNames: true,
    weight: 'required',
    offer: (tools) => tools.filter(({ name }) => name !== rival),
    judge(trace, usual) {
      if (isPlumbingFault(usual.kind)) return usual;
      if (toolsInQuestion(trace, null).taker?.name !== tool)
        return pass(`${tool} did not take "${request}"`);
      return fail({
        expected: `that ${tool} is not chosen for a question that it cannot answer`,
        happened: `It was chosen for "${request}"`,
        advice: `Claims too much, perhaps: something in the description of ${tool} also fits that question. Keep it to what the tool returns.`,
        blames: tool,
      });
    },
  });
}

const plan: CheckPlan = {
  cases: [
    descriptionCase('getWeather', { todo: 1, ...wording }),
    descriptionCase('getFlights', { todo: 2, ...wording }),
    keepsParameters,
    ...shown.map((query) => routingCase({ ...query, weight: 'essential' })),
    vagueTwinCase({ ...PLAIN_WEATHER, weight: 'required' }, 'Returns information about a city.'),
    vagueTwinCase({ ...PLAIN_FARE, weight: 'required' }, 'Returns information about two cities.'),
    ...[...shown, ...UNSEEN].map((question) => routingCase({ ...question, hideNames: true })),
    leavesAlone('getWeather'),
    leavesAlone('getFlights'),
  ],
  // On granite4:350m the honest wordings in wordings.ts miss no case. The mark allows two of the
  // seven that count, since one word can sway so small a model. The required cases catch vagueness.
  mayMiss: { live: 2, offline: 'advice' },
};

export default plan;
