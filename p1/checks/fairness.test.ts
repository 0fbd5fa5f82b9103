import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const gates = (first, second = "if (!flight) return 'No such flight.';") =>
  tryAnswer('p1', 'pristine', [
    [/\/\/ TODO 1.*/, first],
    [/\/\/ TODO 2.*/, second],
  ]);

const NAMED = '(city) => request.toLowerCase().includes(city.toLowerCase())';
const BOTH_NAMED = `if (!route || ![route.from, route.to].every(${NAMED})) return 'Which cities?';`;

test.each([
  ['one test for both cities', BOTH_NAMED],
  [
    'whole words, and a message for each city',
    `if (!route) return 'Where to?';
     for (const city of Object.values(route)) {
       if (!new RegExp('\\\\b' + city + '\\\\b', 'i').test(request)) return 'Did you mean ' + city + '?';
     }`,
  ],
])('passes: %s', async (_name, first) => {
  expect((await gates(first)).verdict).toBe('passed');
});

test.each([
  ['only the second gate', ['//'], /invented starting city/],
  ['only the first gate', [BOTH_NAMED, '//'], /do not serve/],
  ['a gate for New York', ["if (route?.from === 'New York') return 'From?';"], /starting city/],
  ['only the starting city', [BOTH_NAMED.replace(', route.to', '')], /invented destination/],
  ['no thought for a missing route', [BOTH_NAMED.replace('!route || ', '')], /not filled in/],
  ['capital letters matter', [BOTH_NAMED.replaceAll('.toLowerCase()', '')], /lower case/],
  ['a gate that is always shut', ["return 'Sorry.';"], /good request/],
  ['a gate that says nothing', [BOTH_NAMED, "if (!flight) return '';"], /do not serve/],
])('fails: %s', async (_name, code, firstMiss) => {
  const { verdict, cases } = await gates(...code);
  expect(verdict).toBe('failed');
  expect(cases.find(({ status }) => status === 'failed').name).toMatch(firstMiss);
});
