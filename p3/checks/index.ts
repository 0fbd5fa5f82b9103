import { judge } from '../../src/judge/judge.ts';
import { fail, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan } from '../../src/lesson/check/check-case.ts';
import { judgeCards } from './judge-cards.ts';
import { type Script, slowModel } from './slow-model.ts';

const messageAbout = (cities: string[]): string =>
  cities.map((city) => `Will it rain in ${city}?`).join(' ');

function allInFlight(name: string, cities: string[]): CheckCase {
  return {
    name,
    uses: 'code',
    todo: 1,
    async run({ ask }) {
      const { model, mostInFlight } = slowModel();
      const trace = await ask(messageAbout(cities), { model });
      if (trace.failure) return judge(trace);
      if (trace.steps.length > cities.length * 2) {
        return fail({
          expected: `${cities.length * 2} model calls, two for each question`,
          happened: `There were ${trace.steps.length}.`,
          advice: 'Every call of ask starts the work again. Keep its promise, and wait for that.',
        });
      }
      const happened = `The most in flight together was ${mostInFlight()}.`;
      if (mostInFlight() === cities.length) return pass(happened);
      return fail({
        expected: `${cities.length} model calls in flight together`,
        happened,
        advice: 'Start every question before you wait for any.',
      });
    },
  };
}

function keepsEveryCard(name: string, todo: number, cities: string[], script?: Script): CheckCase {
  return {
    name,
    uses: 'code',
    todo,
    async run({ ask }) {
      let wasUnwatched = false;
      const onUnwatched = (): void => {
        wasUnwatched = true;
      };
      // Without a listener for the second event, Node prints a warning when the catch comes late.
      process.on('unhandledRejection', onUnwatched).on('rejectionHandled', onUnwatched);
      const trace = await ask(messageAbout(cities), { model: slowModel(script).model }).finally(
        () => process.off('unhandledRejection', onUnwatched).off('rejectionHandled', onUnwatched),
      );
      if (!wasUnwatched) return judgeCards(trace, judge(trace));
      return fail({
        expected: 'a card for the question that failed',
        happened:
          'It failed while your code was waiting for another. Nothing was there to catch it, and Node ends a program for that.',
        advice: 'Give each promise its catch as you start it, or wait for them all at once.',
      });
    },
  };
}

// Cairo and Lima are not in the sample data, so the real tool fails on them.
const plan: CheckPlan = {
  cases: [
    allInFlight('Two questions are in flight together', ['Porto', 'Berlin']),
    allInFlight('So are four', ['Paris', 'Dublin', 'Madrid', 'London']),
    keepsEveryCard('The cards keep their order when the first is slowest', 1, ['Paris', 'Porto'], {
      slowest: 'Paris',
    }),
    keepsEveryCard('A tool that fails costs one card', 2, ['Dublin', 'Cairo', 'Madrid']),
    keepsEveryCard('A model call that fails costs one card', 2, ['Berlin', 'London'], {
      broken: 'Berlin',
    }),
    keepsEveryCard('A quick failure behind a slow question costs one card', 2, ['Paris', 'Lima'], {
      slowest: 'Paris',
    }),
    keepsEveryCard('When all fail, each card says so', 2, ['Cairo', 'Lima']),
  ],
};

export default plan;
