import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const withBody = (body) =>
  tryAnswer('p3', 'pristine', [[/const cards: Card[\s\S]*return cards;/, body]]);

const SAFELY = '(question) => ask(question).catch((error) => ({ question, error: error.message }))';

test.each(
  Object.entries({
    allSettled: `
      const settled = await Promise.allSettled(questions.map(ask));
      return settled.map((each, index) =>
        each.status === 'fulfilled' ? each.value : { question: questions[index], error: 'Sorry.' });`,
    'start all, then wait for each': `
      const cards = [];
      for (const pending of questions.map(${SAFELY})) cards.push(await pending);
      return cards;`,
  }),
)('passes: %s', async (_name, body) => {
  expect((await withBody(body)).verdict).toBe('passed');
});

test.each([
  ['a bare Promise.all', 'return Promise.all(questions.map(ask));', /tool that fails/],
  [
    'one catch around everything',
    'return Promise.all(questions.map(ask)).catch(() => questions.map((question) => ({ question, error: "Sorry." })));',
    /tool that fails/,
  ],
  [
    'failures are dropped',
    'return (await Promise.allSettled(questions.map(ask))).flatMap((each) => each.value ?? []);',
    /tool that fails/,
  ],
  [
    'every card twice',
    `const cards = await Promise.all(questions.map(${SAFELY})); return [...cards, ...cards];`,
    /their order/,
  ],
  [
    'safe, but in turn',
    `const cards = []; for (const each of questions) cards.push(await (${SAFELY})(each)); return cards;`,
    /in flight/,
  ],
  [
    'cards pushed as they arrive',
    `const cards = []; await Promise.all(questions.map(${SAFELY}).map(async (card) => cards.push(await card))); return cards;`,
    /their order/,
  ],
  [
    'started together, but caught in turn',
    `const cards = [];
     for (const [at, pending] of questions.map(ask).entries()) {
       try { cards.push(await pending); } catch { cards.push({ question: questions[at], error: 'Sorry.' }); }
     }
     return cards;`,
    /fail/,
  ],
  [
    'everything asked twice',
    `await Promise.allSettled(questions.map(ask)); return Promise.all(questions.map(${SAFELY}));`,
    /in flight/,
  ],
])('fails: %s', async (_name, body, firstMiss) => {
  const { verdict, cases } = await withBody(body);
  expect(verdict).toBe('failed');
  expect(cases.find(({ status }) => status === 'failed').name).toMatch(firstMiss);
});
