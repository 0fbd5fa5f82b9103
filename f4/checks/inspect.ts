import {
  asText,
  ensure,
  mentions,
  type Outcome,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';

export const TEMPERATURE = /\d\s*(°|degrees)/;

/** A mistake in the tool's shape would otherwise be blamed on its wording. */
function ensureWellMade(trace: Trace): void {
  const [tool] = trace.steps[0]?.request.tools ?? [];
  const expected = 'a tool that takes a city and returns its forecast';
  ensure(tool, {
    expected: 'a forecast that comes from the data',
    happened: TEMPERATURE.test(replyText(trace))
      ? 'The agent has no tools, so the model made that temperature up.'
      : 'The agent has no tools, so a model could only guess.\nTo watch a small model make a forecast up: npm run f4 -- --recorded',
    advice: 'Define getWeather (TODO 1), and hand it to the agent (TODO 2).',
  });
  ensure(tool.name !== '0', {
    expected,
    happened: 'The tool is named "0".',
    advice: 'tools is an object, not a list. Each key is a name.',
  });
  ensure(Object.keys(tool.inputSchema.properties ?? {}).length > 0, {
    expected,
    happened: `${tool.name} has no parameter.`,
    advice: 'The SDK reads parameters only from the key inputSchema, so check its spelling.',
  });
  ensure(!toolCallsOf(trace).some(({ status, output }) => status === 'done' && output == null), {
    expected,
    happened: 'The tool ran and returned nothing.',
    advice: 'A function body in braces needs a return.',
  });
}

/** Did the reply come from the tool? */
export function inspectForecast(trace: Trace, { kind }: Outcome): string | undefined {
  if (kind === 'crashed') return undefined;
  ensureWellMade(trace);
  const call = toolCallsOf(trace).at(-1);
  const reply = replyText(trace);
  if (call?.error && mentions(call.error, Object(call.input).city) && !TEMPERATURE.test(reply)) {
    return 'The tool threw an error, which went back as its result. No forecast was made up.';
  }
  if (kind !== 'pass' || call?.status !== 'done' || !reply) return undefined;
  const figures = asText(call.output).match(/\d+(\.\d+)?/g);
  ensure(figures?.some((figure) => mentions(reply, Number(figure))) ?? !TEMPERATURE.test(reply), {
    expected: "a reply with a temperature from the tool's result",
    happened: `The tool returned ${asText(call.output)}, and the model said: ${reply}`,
    advice: 'The model sees only what execute returns. Return the whole forecast.',
  });
  return 'The model called getWeather, and its reply comes from the result.';
}
