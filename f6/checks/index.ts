import { judge, pickedTool, routerLeanings } from '../../src/judge/judge.ts';
import { fail, isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import { type RoutingCheck, routingCase } from '../../src/lesson/check/routing-case.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import lesson from '../lesson.ts';
import { UNSEEN } from './questions.ts';

const LEARNERS_TOOLS = ['getWeather', 'getFlights'];

const shown: RoutingCheck[] = lesson.queries.map(({ request, tool = null, args, limit }) => ({
  request,
  tool,
  args,
  weight: tool !== null ? 'essential' : 'counted',
  limit: { live: limit },
}));

function isDescribed(tool: string): CheckCase {
  return {
    name: `${tool} has a description`,
    uses: 'code',
    async run({ module }) {
      const sent = (await catalogueOf(module.agent)).tools.find(({ name }) => name === tool);
      if (sent?.description.trim()) return pass(`The model is sent a description of ${tool}.`);
      const outcome = fail({
        expected: `a tool named ${tool}, with a description`,
        happened: sent ? 'The model is sent a blank one.' : 'The agent has no such tool.',
        advice: 'Blank: a lucky name may route, but it tells the model too little.',
      });
      return { ...outcome, blames: tool };
    },
  };
}

/** Fails when the learner's tools take every one of some questions that they cannot answer. */
async function leavesAlone(
  { module, model }: Submission,
  questions: string[],
  without?: string,
): Promise<Outcome> {
  const { instructions, tools } = await catalogueOf(module.agent);
  const offered = { instructions, tools: tools.filter(({ name }) => name !== without) };
  let taker: string | undefined;
  for (const question of questions) {
    const trace = await askOnce(model, offered, question, { hideNames: without !== undefined });
    const usual = judge(trace);
    if (isPlumbingFault(usual.kind)) return usual;
    const chosen = [pickedTool(trace), ...routerLeanings(trace)];
    taker = LEARNERS_TOOLS.find((name) => chosen.includes(name));
    if (!taker) return pass(`Neither of your tools took "${question}"`);
  }
  const outcome = fail({
    expected: 'that your tools leave alone what they cannot answer',
    happened: `${taker} took "${questions.join('" and "')}"`,
    advice: `Claims too much: keep ${taker}'s description to what it really returns.`,
  });
  return { ...outcome, blames: taker };
}

// Beside a well-described rival, a description that claims everything still routes well on a
// small model. It shows only when the rival is away, or when no tool fits.
function staysInItsLane(name: string, questions: string[], without?: string): CheckCase {
  return {
    name,
    uses: 'model',
    modelCalls: 1,
    weight: 'required',
    run: (subject) => leavesAlone(subject, questions, without),
  };
}

const plan: CheckPlan = {
  cases: [
    ...LEARNERS_TOOLS.map(isDescribed),
    ...[...shown, ...UNSEEN].map(routingCase),
    ...[...shown, ...UNSEEN].map((routing) => routingCase({ ...routing, hideNames: true })),
    staysInItsLane(
      'With getFlights away, getWeather leaves fares alone',
      ['What is the price of a flight from Paris to Rome?'],
      'getFlights',
    ),
    staysInItsLane(
      'With getWeather away, getFlights leaves packing alone',
      ['What should I pack for Rome?'],
      'getWeather',
    ),
    staysInItsLane('Your tools leave general questions alone', [
      'Which side of the road do they drive on in Japan?',
      'Help me with my trip to Rome.',
    ]),
  ],
  // Chosen from the wordings in ./wordings.ts. The router misses every paraphrase whose words a
  // description lacks, however honest it is, so offline the mark is lower.
  mayMiss: { live: 3, offline: 12 },
};

export default plan;
