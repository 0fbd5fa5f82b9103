import { weatherIn } from '../../shared/tripmate/sample-data.ts';
import { asText } from '../../src/base/json.ts';
import { judge } from '../../src/judge/judge.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import { routingCase } from '../../src/lesson/check/routing-case.ts';
import { scripted } from '../../src/model/scripted.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { mentions } from '../../src/trace/provenance.ts';
import { type ToolCall, toolCallsOf } from '../../src/trace/trace.ts';
import { judgeForecast } from './judge.ts';

const tool = 'getWeather';

async function isOffered({ module }: Submission): Promise<Outcome> {
  const names = Object.keys(module.agent.tools ?? {});
  if (names.includes(tool)) return pass(`The agent has ${tool}.`);
  return fail({
    expected: `a tool named ${tool}`,
    happened: `The agent has ${names.join(', ') || 'no tools'}.`,
    advice: "Define the tool, then put it in the agent's tools. Its key there is its name.",
  });
}

async function isExplained({ module }: Submission): Promise<Outcome> {
  const sent = (await catalogueOf(module.agent)).tools.find(({ name }) => name === tool);
  const parameters = Object.keys(sent?.inputSchema.properties ?? {});
  const isDescribed = Boolean(sent?.description.trim());
  if (isDescribed && parameters.includes('city')) return pass('The model is told of both.');
  return fail({
    expected: 'a description, and a parameter named city',
    happened: `The model is sent ${isDescribed ? 'a' : 'no'} description, and these parameters: ${parameters.join(', ') || 'none'}.`,
    advice: 'The SDK reads the keys description and inputSchema, and ignores any other spelling.',
  });
}

/** What becomes of a call that a model makes with this input. */
async function callWith({ ask }: Submission, input: object): Promise<ToolCall | undefined> {
  const model = scripted([{ tool, input }, 'That is the forecast.']);
  return toolCallsOf(await ask('What is the forecast?', { model }))[0];
}

function returnsForecast(city: string): CheckCase {
  return {
    name: `Called for ${city}, it returns that city's forecast (scripted model)`,
    uses: 'code',
    todo: 1,
    async run(subject) {
      const { sky, lowC, highC } = weatherIn(city);
      const call = await callWith(subject, { city });
      const output = asText(call?.output);
      if (mentions(output, [sky, lowC, highC])) return pass(`It returned ${output}`);
      return fail({
        expected: `${sky}, from ${lowC} to ${highC} °C`,
        happened: call?.error ? `It failed: ${call.error}` : `It returned ${output || 'nothing'}.`,
        advice:
          "execute gets one object, which holds the arguments. It must return weatherIn's forecast for that city.",
      });
    },
  };
}

async function refusesNoCity(subject: Submission): Promise<Outcome> {
  const call = await callWith(subject, {});
  if (call?.status === 'invalid') return pass('The schema refused the call.');
  return fail({
    expected: 'that the schema refuses a call with no city',
    happened: 'execute ran without one.',
    advice: 'A model can send anything. Make city a string that is required.',
  });
}

function reportsForecast(request: string, city: string): CheckCase {
  return {
    name: `${request} (the reply uses the result)`,
    uses: 'live',
    modelCalls: 2,
    weight: 'essential',
    todo: 1,
    async run({ ask }) {
      const trace = await ask(request);
      return judgeForecast(trace, judge(trace, { tool, args: { city } }));
    },
  };
}

const plan: CheckPlan = {
  cases: [
    { name: `The agent has ${tool}`, uses: 'code', todo: 2, run: isOffered },
    {
      name: 'It has a description, and takes a city',
      uses: 'code',
      todo: 1,
      run: isExplained,
    },
    ...['Tokyo', 'Madrid'].map(returnsForecast),
    {
      name: 'A call with no city is refused (scripted model)',
      uses: 'code',
      todo: 1,
      run: refusesNoCity,
    },
    routingCase({
      request: "What's the weather like in Porto?",
      tool,
      args: { city: 'Porto' },
      weight: 'essential',
    }),
    reportsForecast('What is the weather in Berlin?', 'Berlin'),
  ],
};

export default plan;
