import { testFairness } from '../../src/testing/kit.ts';

const body = (code) => [/const pending[\s\S]*return Promise.all\(pending\);/, code];
const error = (value) => ['error: String(error)', `error: ${value}`];
const SAFELY = '(question) => ask(question).catch((error) => ({ question, error: error.message }))';

testFairness('p3', {
  honest: {
    allSettled: [
      body(`const settled = await Promise.allSettled(questions.map(ask));
        return settled.map((each, index) =>
          each.status === 'fulfilled' ? each.value : { question: questions[index], error: 'Sorry.' });`),
    ],
    'start all, then wait for each': [
      body(`const cards = [];
        for (const pending of questions.map(${SAFELY})) cards.push(await pending);
        return cards;`),
    ],
    'try and catch, with one retry': [
      body(`return Promise.all(questions.map(async (question) => {
        try { return await ask(question).catch(() => ask(question)); }
        catch { return { question, error: 'We could not answer that.' }; }
      }));`),
    ],
  },
  mutants: {
    'an error turned into {}': [/traveller can read/, error('JSON.stringify(error)')],
    'TODO 1 undone': [
      /had to wait/,
      body(
        `const cards = []; for (const each of questions) cards.push(await (${SAFELY})(each)); return cards;`,
      ),
    ],
    'TODO 2 undone': [/no card at all/, body('return Promise.all(questions.map(ask));')],
    'two at a time': [
      /had to wait/,
      body(`const cards = [];
        while (questions.length) cards.push(...await Promise.all(questions.splice(0, 2).map(${SAFELY})));
        return cards;`),
    ],
    'one catch around everything': [
      /tool that fails/,
      body(
        "return Promise.all(questions.map(ask)).catch(() => questions.map((question) => ({ question, error: 'Sorry.' })));",
      ),
    ],
    'failures are dropped': [
      /"Will it rain in \w+\?" and its error/,
      body(
        'return (await Promise.allSettled(questions.map(ask))).flatMap((each) => each.value ?? []);',
      ),
    ],
    'an Error object on the card': [/becomes \{\} in JSON/, error('error')],
    'a blank error': [/can read/, error("' '")],
    'replies of its own': [
      /and its reply/,
      [
        'Promise.all(pending)',
        "(await Promise.all(pending)).map((card) => card.error ? card : { ...card, reply: 'Done.' })",
      ],
    ],
    'every card twice': [
      /added twice/,
      ['Promise.all(pending)', 'Promise.all([...pending, ...pending])'],
    ],
    'cards pushed as they arrive': [
      /their order/,
      [
        'return Promise.all(pending)',
        'const cards = []; await Promise.all(pending.map(async (card) => cards.push(await card))); return cards',
      ],
    ],
    'started together, but caught in turn': [
      /Node ends a program/,
      body(`const cards = [];
        for (const [at, pending] of questions.map(ask).entries()) {
          try { cards.push(await pending); } catch { cards.push({ question: questions[at], error: 'Sorry.' }); }
        }
        return cards;`),
    ],
    'everything asked twice': [
      /starts the work again/,
      ['const pending', 'await Promise.allSettled(questions.map(ask)); const pending'],
    ],
  },
});
