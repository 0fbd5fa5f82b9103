import { expect, test } from 'vitest';
import { testOnStandIn, useStandIn } from '../../src/testing/stand-in.ts';
import { knowsRoutes } from '../../src/testing/stand-in-habits.ts';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { QUERIES } from '../lesson.ts';
import { FOR_THE_OTHER_TOOL, PLAIN_FARE, PLAIN_WEATHER, UNSEEN } from './questions.ts';
import { editsFor, HONEST, UNHELPFUL } from './wordings.ts';

const knowledge = knowsRoutes(
  [...QUERIES, PLAIN_WEATHER, PLAIN_FARE, ...UNSEEN, ...Object.values(FOR_THE_OTHER_TOOL)],
  {
    getWeather: /weather|outdoors/i,
    getFlights: /flight|plane/i,
    getCurrentTime: /clock|CurrentTime/,
  },
);

testOnStandIn('f6', knowledge);

test.each([
  [HONEST.at(-1), 'passed'],
  [{ weather: 'x', flights: 'x' }, 'failed'],
  // These reach their tools by name, so only the cases that hide the names can fail them.
  ...Object.values(UNHELPFUL).map((wording) => [wording, 'failed']),
])('on the stand-in, %j has %s', async (wording, verdict) => {
  await useStandIn(knowledge);
  expect((await tryAnswer('f6', 'finish', editsFor(wording), { fresh: true })).verdict).toBe(
    verdict,
  );
});
