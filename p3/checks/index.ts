import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import {
  type Check,
  type CodeCheck,
  ensure,
  forAll,
  type Script,
  type Submission,
  type Trace,
} from '../../src/course/kit.ts';
import { ensureCards, ensureSideBySide } from './inspect.ts';

const FINE = ['Porto', 'Tokyo', 'Rome', 'Dublin', 'Madrid', 'London', 'Oslo', 'Lisbon'];
// The model is slow to reply about Paris, and its call about Berlin fails. The tool lacks Cairo and Lima.
const SLOW = 'Paris';
const BROKEN = 'Berlin';

const script: Script = async ({ messages }) => {
  const question = messages.find(({ role }) => role === 'user')?.text ?? '';
  const city = /(\w+)\?$/.exec(question)?.[1];
  // Counted in turns of the event loop, so a busy machine changes nothing.
  for (let turn = 0; turn < (city === SLOW ? 100 : 10); turn++) await setImmediate();
  if (city === BROKEN) throw new Error(`The connection dropped during "${question}"`);
  if (messages.at(-1)?.role === 'user') return { tool: 'getWeather', input: { city } };
  return `That is the forecast for ${city}.`;
};

async function askAbout({ play }: Submission, cities: string[]): Promise<Trace> {
  let wasUnhandled = false;
  const note = (): void => {
    wasUnhandled = true;
  };
  // Without a listener for the second event, Node prints a warning when the catch comes late.
  process.on('unhandledRejection', note).on('rejectionHandled', note);
  const message = cities.map((city) => `Will it rain in ${city}?`).join(' ');
  const trace = await play(message, script, { mayThrow: true });
  // Questions that were left running end here, before the next try begins.
  for (let turn = 0; turn < 300; turn++) await setImmediate();
  process.off('unhandledRejection', note).off('rejectionHandled', note);
  ensureCards(trace);
  ensure(!wasUnhandled, {
    expected: 'a card for the question that failed',
    happened:
      'It failed while your code was waiting for another question. Nothing was there to catch the error yet, and Node ends a program for that.',
    advice: 'Give each promise its catch as you start it, or wait for them all at once.',
  });
  return trace;
}

function together(submission: Submission): Promise<void> {
  return forAll(
    fc.oneof(fc.constant(FINE), fc.subarray(FINE, { minLength: 1 })),
    async (cities) => {
      const trace = await askAbout(submission, cities);
      ensureSideBySide(trace);
      ensure(trace.steps.length <= cities.length * 2, {
        expected: `${cities.length * 2} model calls, two for each question`,
        happened: `There were ${trace.steps.length}.`,
        advice: 'Every call of ask starts the work again. Keep its promise, and wait for that.',
      });
    },
  );
}

function inAnyOrder(name: string, todo: number, cities: string[]): CodeCheck {
  const orders = fc.shuffledSubarray(cities, { minLength: 2 });
  return { name, todo, run: (submission) => forAll(orders, (some) => askAbout(submission, some)) };
}

export default {
  code: [
    { name: 'Any number of questions run side by side', todo: 1, run: together },
    inAnyOrder('The cards keep their order when one question is slow', 1, [SLOW, 'Porto', 'Rome']),
    inAnyOrder('A tool that fails costs one card', 2, ['Dublin', 'Cairo', 'Madrid', 'Lima']),
    inAnyOrder('A model call that fails costs one card', 2, [BROKEN, 'London', SLOW, 'Lima']),
  ],
} satisfies Check;
