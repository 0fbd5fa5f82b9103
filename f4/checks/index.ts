import { weatherIn } from '../../shared/tripmate/sample-data.ts';
import { asText } from '../../src/base/json.ts';
import { ensure, liveCase, scriptedCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { descriptionCase } from '../../src/course/check/description-case.ts';
import { vagueTwinCase } from '../../src/course/check/routing-case.ts';
import { judge } from '../../src/judge/first-call.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { mentions } from '../../src/trace/provenance.ts';
import { toolCallsOf } from '../../src/trace/trace.ts';
import lesson from '../lesson.ts';
import { judgeForecast, wordingOf } from './judge.ts';

const tool = 'getWeather';

const isOffered: CheckCase = {
  name: `The agent has ${tool}`,
  uses: 'code',
  todo: 2,
  run({ module }) {
    const names = Object.keys(module.agent.tools ?? {});
    ensure(names.includes(tool), {
      expected: `a tool named ${tool}`,
      happened: `The agent has ${names.join(', ') || 'no tools'}.`,
      advice: `Define the tool, then put it in the agent's tools. That is an object, in which each key is a tool's name: tools: { ${tool} }.`,
    });
  },
};

const takesCity: CheckCase = {
  name: `${tool} takes a city`,
  uses: 'code',
  todo: 1,
  async run({ module }) {
    const sent = (await catalogueOf(module.agent)).tools.find(({ name }) => name === tool);
    const parameters = Object.keys(sent?.inputSchema.properties ?? {});
    ensure(parameters.includes('city'), {
      expected: 'a parameter named city',
      happened: sent
        ? `The model is sent these parameters: ${parameters.join(', ') || 'none'}.`
        : `The model is not told of ${tool}.`,
      advice:
        parameters.length > 0
          ? 'The check calls your tool as a model would, by the name of its parameter. Name it city.'
          : "A tool's parameters go in a z.object(), under the key inputSchema. The SDK ignores any other key.",
    });
  },
};

function returnsForecast(city: string): CheckCase {
  const { sky, lowC, highC } = weatherIn(city);
  return scriptedCase({
    name: `Called for ${city}, it sends that city's forecast back`,
    todo: 1,
    question: `What is the forecast for ${city}?`,
    script: [{ tool, input: { city } }, 'That is the forecast.'],
    judge(trace) {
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
    },
  });
}

const refusesNoCity = scriptedCase({
  name: 'A call with no city is refused',
  todo: 1,
  question: 'What is the forecast?',
  script: [{ tool, input: {} }, 'Which city?'],
  judge: (trace) =>
    ensure(toolCallsOf(trace)[0]?.status === 'invalid', {
      expected: 'that the schema refuses a call with no city',
      happened: 'execute ran without one.',
      advice: 'A model can send anything. Make city a required string.',
    }),
});

const plan: CheckPlan = {
  cases: [
    isOffered,
    takesCity,
    descriptionCase(tool, { todo: 1, ...wordingOf(lesson) }),
    ...['Tokyo', 'Madrid'].map(returnsForecast),
    refusesNoCity,
    vagueTwinCase(
      {
        request: "What's the weather like in Porto?",
        tool,
        args: { city: 'Porto' },
        weight: 'required',
      },
      'Returns information about a city.',
    ),
    liveCase({
      name: 'What is the weather in Berlin? The reply uses the result',
      question: 'What is the weather in Berlin?',
      modelCalls: 2,
      weight: 'essential',
      todo: 1,
      judge: (trace) => judgeForecast(trace, judge(trace, { tool, args: { city: 'Berlin' } })),
    }),
  ],
  mayMiss: { live: 0, offline: 'advice' },
};

export default plan;
