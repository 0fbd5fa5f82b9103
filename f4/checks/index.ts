import fc from 'fast-check';
import { CITY_NAMES } from '../../shared/tripmate/cities.ts';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';
import {
  asText,
  type Check,
  described,
  ensure,
  forAll,
  mentions,
  naming,
  type Submission,
  toolCallsOf,
  toolNamed,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const tool = 'getWeather';

async function takesCity(submission: Submission): Promise<void> {
  const parameters = Object.keys((await toolNamed(submission, tool)).inputSchema.properties ?? {});
  ensure(parameters.includes('city'), {
    expected: 'a parameter named city',
    happened: `The model is sent these parameters: ${parameters.join(', ') || 'none'}.`,
    advice:
      parameters.length > 0
        ? 'The check calls your tool as a model would, by the name of its parameter. Name it city.'
        : "A tool's parameters go in a z.object(), under the key inputSchema. The SDK ignores any other key.",
  });
}

async function returnsForecast({ play }: Submission, city: string): Promise<void> {
  const { sky, lowC, highC } = weatherIn(city);
  const trace = await play(`What is the forecast for ${city}?`, [
    { tool, input: { city } },
    'That is it.',
  ]);
  const [call] = toolCallsOf(trace);
  const output = asText(call?.output);
  ensure(call?.status !== 'invalid', {
    expected: `a schema that accepts {"city":"${city}"}`,
    happened: `It refused the call: ${call?.error}`,
    advice: 'Let city be any string, and require no other parameter.',
  });
  ensure(mentions(output, [sky, lowC, highC]), {
    expected: `${sky}, from ${lowC} to ${highC} °C`,
    happened: call?.error ? `It failed: ${call.error}` : `It returned ${output || 'nothing'}.`,
    advice: call?.error
      ? 'execute gets one object that holds every argument. Take { city } from it, and pass that to weatherIn.'
      : 'The tool needs an execute function that returns all that weatherIn says of the city asked for, unchanged.',
  });
  ensure(trace.steps.length > 1, {
    expected: 'a second model call, in which the model reads the result',
    happened: 'The run ended as soon as the tool had run.',
    advice: "The agent's stopWhen must allow at least two steps.",
  });
}

async function refusesNoCity({ play }: Submission): Promise<void> {
  const trace = await play('What is the forecast?', [{ tool, input: {} }, 'Which city?']);
  ensure(toolCallsOf(trace)[0]?.status === 'invalid', {
    expected: 'that the schema refuses a call with no city',
    happened: 'execute ran without one.',
    advice: 'A model can send anything. Make city a required string.',
  });
}

export default {
  code: [
    { name: `The agent has ${tool}`, todo: 2, run: (submission) => toolNamed(submission, tool) },
    { name: `${tool} takes a city`, todo: 1, run: takesCity },
    described(tool, 1, lesson, ['Returns the shelf that a book is on.']),
    {
      name: "Called for any city, it sends that city's forecast back",
      todo: 1,
      run: (submission) =>
        forAll(fc.constantFrom(...CITY_NAMES), (city) => returnsForecast(submission, city), 30),
    },
    { name: 'A call with no city is refused', todo: 1, run: refusesNoCity },
  ],
  cases: [
    {
      request: 'How is the weather in Paris?',
      tool,
      beside: 'Returns information about a city.',
      reversed: true,
      weight: 'required',
    },
    {
      request: "What's the weather like in Porto?",
      tool,
      beside: 'Returns information about a city.',
      weight: 'required',
    },
    {
      request: 'What is the weather in Berlin?',
      steps: [{ tool, args: naming({ city: 'Berlin' }) }, { reply: true }],
      weight: 'essential',
      todo: 1,
    },
  ],
} satisfies Check;
