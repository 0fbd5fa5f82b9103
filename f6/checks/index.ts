import {
  type Check,
  described,
  ensure,
  type LessonCase,
  type Submission,
  toolNamed,
} from '../../src/course/kit.ts';
import lesson, { flights, time, weather } from '../lesson.ts';

const IN_THE_README = [
  'Returns matching passages from the manual.',
  'Runs a short program and returns what it printed.',
];
const PARAMETERS = { getCurrentTime: ['city'], getWeather: ['city'], getFlights: ['from', 'to'] };

async function keepsParameters(submission: Submission): Promise<void> {
  for (const [name, parameters] of Object.entries(PARAMETERS)) {
    const { properties = {} } = (await toolNamed(submission, name)).inputSchema;
    ensure(
      parameters.every((parameter) => parameter in properties),
      {
        expected: `a tool named ${name} that takes ${parameters.join(' and ')}`,
        happened: 'Its inputSchema does not have that.',
        advice: 'Only the descriptions need to change. To see what else differs: npm run diff f6',
        blames: name,
      },
    );
  }
}

const shown = lesson.queries.slice(0, 2);
const unseen = [
  weather('Do I need to pack an umbrella for Dublin?', 'Dublin'),
  flights('What does it cost to fly from Paris to Rome?', 'Paris', 'Rome'),
  weather('How hot is it in Rome?', 'Rome'),
  flights('What is the ticket price from Madrid to Tokyo?', 'Madrid', 'Tokyo'),
];
const KEEPS_TO_ITS_JOB: Partial<LessonCase> = {
  hideNames: true,
  weight: 'required',
  whenTaken:
    'Claims too much, perhaps: something in that description also fits this question. Keep it to what the tool returns.',
};
const NEITHER = [null, 'getCurrentTime'];

const cases: LessonCase[] = [
  ...shown.map((query): LessonCase => ({ ...query, weight: 'essential' })),
  {
    ...weather("What's the weather like in Porto?", 'Porto'),
    beside: 'Returns information about a city.',
    weight: 'required',
  },
  {
    ...flights('What is the price of a flight from Oslo to Paris?', 'Oslo', 'Paris'),
    beside: 'Returns information about two cities.',
    weight: 'required',
  },
  ...[...shown, ...unseen].map((each) => ({ ...each, hideNames: true })),
  {
    ...time('My flight just landed. What is the local time in Oslo?', 'Oslo'),
    ...KEEPS_TO_ITS_JOB,
  },
  {
    request: 'How much are flights to Oslo?',
    without: 'getFlights',
    tool: NEITHER,
    ...KEEPS_TO_ITS_JOB,
  },
  {
    request: 'What should I pack for Rome?',
    without: 'getWeather',
    tool: NEITHER,
    ...KEEPS_TO_ITS_JOB,
  },
];

export default {
  code: [
    described('getWeather', 1, lesson, IN_THE_README),
    described('getFlights', 2, lesson, IN_THE_README),
    { name: 'The three tools still have their parameters', run: keepsParameters },
  ],
  cases,
  // One word can sway so small a model. The required cases catch vagueness.
  mayMiss: 2,
} satisfies Check;
