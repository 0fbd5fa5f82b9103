import { setImmediate } from 'node:timers/promises';
import { ensure, scriptedCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import type { Script } from '../../src/model/scripted.ts';
import type { Trace } from '../../src/trace/trace.ts';
import { ensureSideBySide, judgeCards } from './judge.ts';

// The tool fails for Cairo and Lima, which are not in the sample data. The model is slow to reply
// about Paris, and its call about Berlin fails.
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

/** Fails the case when a promise rejects with no handler yet, which would end a real program. */
function watchingRejections(checkCase: CheckCase): CheckCase {
  return {
    ...checkCase,
    async run(submission) {
      let wasUnhandled = false;
      const note = (): void => {
        wasUnhandled = true;
      };
      // Without a listener for the second event, Node prints a warning when the catch comes late.
      process.on('unhandledRejection', note).on('rejectionHandled', note);
      try {
        await checkCase.run(submission);
      } finally {
        await setImmediate();
        process.off('unhandledRejection', note).off('rejectionHandled', note);
      }
      ensure(!wasUnhandled, {
        expected: 'a card for the question that failed',
        happened:
          'It failed while your code was waiting for another question. Nothing was there to catch the error yet, and Node ends a program for that.',
        advice: 'Give each promise its catch as you start it, or wait for them all at once.',
      });
    },
  };
}

function asking(name: string, todo: number, cities: string[], judge = judgeCards): CheckCase {
  const question = cities.map((city) => `Will it rain in ${city}?`).join(' ');
  return watchingRejections(scriptedCase({ name, todo, question, script, mayThrow: true, judge }));
}

function together(name: string, cities: string[]): CheckCase {
  return asking(name, 1, cities, (trace: Trace) => {
    const outcome = judgeCards(trace);
    ensureSideBySide(trace);
    ensure(trace.steps.length <= cities.length * 2, {
      expected: `${cities.length * 2} model calls, two for each question`,
      happened: `There were ${trace.steps.length}.`,
      advice: 'Every call of ask starts the work again. Keep its promise, and wait for that.',
    });
    return outcome;
  });
}

const plan: CheckPlan = {
  cases: [
    together('Two questions run side by side', ['Porto', 'Tokyo']),
    together('So do four', ['Rome', 'Dublin', 'Madrid', 'London']),
    asking('The cards keep their order when the first is slowest', 1, [SLOW, 'Porto']),
    asking('A tool that fails costs one card', 2, ['Dublin', 'Cairo', 'Madrid']),
    asking('A model call that fails costs one card', 2, [BROKEN, 'London']),
    asking('A quick failure behind a slow question costs one card', 2, [SLOW, 'Lima']),
    asking('When all fail, each card says so', 2, ['Cairo', 'Lima']),
  ],
};

export default plan;
