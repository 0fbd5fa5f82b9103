import { asText, isRecord } from '../../src/base/json.ts';
import { shownRequests } from '../../src/course/check/description-case.ts';
import type { Lesson } from '../../src/course/lesson.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { WordingContext } from '../../src/judge/wording/find-wording-fault.ts';
import { mentions } from '../../src/trace/provenance.ts';
import { replyText, type Trace, toolCallsOf } from '../../src/trace/trace.ts';

export const TEMPERATURE = /\d\s*(°|degrees)/;

function judgeNoTools(trace: Trace): Outcome {
  const watch = 'To watch a small model make a forecast up: npm run f4 -- --recorded';
  const happened = trace.failure
    ? `The agent has no tools, so a model could only guess.\n${watch}`
    : TEMPERATURE.test(replyText(trace))
      ? 'The agent has no tools, so the model made that temperature up.'
      : `The agent has no tools. This model gave no temperature, but not every model holds back.\n${watch}`;
  return fail({
    expected: 'a forecast that comes from the data',
    happened,
    advice: 'Define getWeather (TODO 1), and hand it to the agent (TODO 2).',
  });
}

/** Mistakes in a tool's shape, which would otherwise be blamed on its wording. */
function findSlip(trace: Trace): { happened: string; advice: string } | undefined {
  const [tool] = trace.steps[0]?.request.tools ?? [];
  if (tool?.name === '0') {
    return {
      happened: 'The tool is named "0".',
      advice: 'tools is an object, not a list. Each key is a name.',
    };
  }
  if (tool && Object.keys(tool.inputSchema.properties ?? {}).length === 0) {
    return {
      happened: `${tool.name} has no parameter.`,
      advice: 'The SDK reads parameters only from the key inputSchema, so check its spelling.',
    };
  }
  const isEmpty = toolCallsOf(trace).some(
    ({ status, output }) => status === 'done' && output == null,
  );
  return isEmpty
    ? {
        happened: 'The tool ran and returned nothing.',
        advice: 'A function body in braces needs a return.',
      }
    : undefined;
}

/** Passes when a temperature in the reply is one that the tool returned. */
function judgeReply(trace: Trace, output: unknown): Outcome {
  const figures = asText(output).match(/\d+(\.\d+)?/g) ?? [];
  if (figures.some((figure) => mentions(replyText(trace), Number(figure)))) {
    return pass('The model called getWeather, and its reply has a temperature from the result.');
  }
  return fail({
    expected: "a reply with a temperature from the tool's result",
    happened: `The tool returned ${asText(output) || 'nothing'}, and the model said: ${replyText(trace)}`,
    advice: 'The model sees only what execute returns. Return the whole forecast.',
  });
}

/** Adds to the verdict on the route: did the reply come from the tool? */
export function judgeForecast(trace: Trace, usual: Outcome): Outcome {
  if (usual.kind !== 'crashed' && trace.steps[0]?.request.tools.length === 0) {
    return judgeNoTools(trace);
  }
  const call = toolCallsOf(trace).at(-1);
  const slip = findSlip(trace);
  if (slip) return fail({ expected: 'a tool that takes a city and returns its forecast', ...slip });
  const city = isRecord(call?.input) ? call.input.city : undefined;
  const isUnknownCity = usual.kind === 'tool-error' && city && mentions(call?.error ?? '', city);
  if (isUnknownCity && !TEMPERATURE.test(replyText(trace))) {
    return pass('The tool threw an error, which went back as its result. No forecast was made up.');
  }
  const hasReply = usual.kind === 'pass' && trace.source.kind !== 'offline';
  return hasReply && call ? judgeReply(trace, call.output) : usual;
}

export function wordingOf(lesson: Lesson): WordingContext {
  return {
    requests: shownRequests(lesson),
    subjects: { getWeather: 'weather forecast temperature rain sun snow sky hot cold climate' },
    given: ['Returns the shelf that a book is on.'],
  };
}
