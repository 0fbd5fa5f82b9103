import { type LanguageModelMiddleware, simulateStreamingMiddleware } from 'ai';
import fc from 'fast-check';
import { CITY_NAMES } from '../../shared/tripmate/cities.ts';
import {
  type Check,
  type CodeCheck,
  ensure,
  ensureQuestionSent,
  forAll,
  type Move,
  replyOf,
  type Submission,
  type Trace,
} from '../../src/course/kit.ts';
import { ensureCounted, ensureReplied } from './inspect.ts';

const MOST_CALLS = 10;
// The tool throws for the last.
const cities = fc.constantFrom(...CITY_NAMES, 'Oporto');
const lookUp = (city: string): Move => ({ tool: 'getWeather', input: { city } });

/** Gives each reply token counts, which grow with the conversation as real ones do. */
const meter: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate, params: { prompt } }) {
    return replyOf((await doGenerate()).content, JSON.stringify(prompt).length, 15 + prompt.length);
  },
};

async function loop({ play }: Submission, script: Move[]): Promise<Trace> {
  const middleware = [simulateStreamingMiddleware(), meter];
  const trace = await play('Is it raining there?', script, { middleware });
  ensureQuestionSent(trace);
  return trace;
}

function afterLookups(submission: Submission, inspect: (trace: Trace) => void): Promise<void> {
  return forAll(fc.array(cities, { maxLength: 2 }), async (lookups) =>
    inspect(await loop(submission, [...lookups.map(lookUp), `I looked up ${lookups.length}.`])),
  );
}

export default {
  code: [
    {
      name: 'There is room for two tries at the tool, and then a reply',
      todo: 1,
      run: (submission) => afterLookups(submission, ensureReplied),
    },
    ...Object.entries({ errors: 'Oporto', results: 'Porto' }).map(
      ([kind, city]): CodeCheck => ({
        name: `A model that keeps getting ${kind} is stopped`,
        todo: 1,
        async run(submission) {
          const { steps } = await loop(submission, [lookUp(city)]);
          ensure(steps.length <= MOST_CALLS, {
            expected: `at most ${MOST_CALLS} model calls`,
            happened: `The model kept asking for the tool, and got ${steps.length} calls.`,
            advice: 'Only stopWhen ends such a loop, and each call is paid for. Keep a low cap.',
          });
        },
      }),
    ),
    {
      name: 'The receipt is right after any number of calls',
      todo: 2,
      run: (submission) => afterLookups(submission, ensureCounted),
    },
  ],
} satisfies Check;
