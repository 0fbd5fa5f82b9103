import { expect, test } from 'vitest';
import { testFairness, tryAnswer } from '../../src/testing/kit.ts';

const first = (code) => [/const wasNamed[\s\S]*?to which\?';\s*\}/, code];
const second = (code) => [/if \(!flight\).*/, code];
const firstSays = (value) => [/'Which city.*'/, value];
const secondSays = (value) => [/`Sorry, we.*`/, value];

const NAMED = '(city) => request.toLowerCase().includes(city.toLowerCase())';
const BOTH_NAMED = `if (!route || ![route.from, route.to].every(${NAMED})) return 'Which cities?';`;

testFairness('p1', {
  honest: {
    'one test for both cities, and short sentences': [
      first(BOTH_NAMED),
      secondSays("'No such flight.'"),
    ],
    'whole words, and a question about each city': [
      first(`if (!route) return 'Where to?';
        for (const city of Object.values(route)) {
          if (!new RegExp('\\\\b' + city + '\\\\b', 'i').test(request)) return 'Did you mean ' + city + '?';
        }`),
    ],
    "the model's own question is passed on, and the offer is streamed": [
      ['if (!route ||', 'if (!route) return reading.text; if ('],
      firstSays("'Please tell me where you are leaving from and where you are going.'"),
      secondSays('"We don\'t fly that route yet."'),
      ['writer.generate', 'writer.stream'],
      ['offer.text', 'offer.textStream'],
    ],
  },
  mutants: {
    'TODO 1 undone': [/never says "\w+", yet the writer/, first('')],
    'TODO 2 undone': [/no flight from \w+ to Cairo, yet the writer/, second('')],
    '"error" at the first gate': [/asks the traveller for their cities/, firstSays("'error'")],
    '"error" at the second gate': [/says there is no such flight/, secondSays("'error'")],
    'the first gate says "no flights"': [
      /asks the traveller/,
      firstSays("'We have no flights from there.'"),
    ],
    'the second gate asks for the cities': [/no such flight/, secondSays("'Which cities?'")],
    'a gate that says nothing': [/was told ""/, secondSays("''")],
    'a gate that throws': [
      /the code threw/,
      second("if (!flight) throw new Error('No flights.');"),
    ],
    'a gate for New York': [
      /starting city/,
      first("if (route?.from === 'New York') return 'From where?';"),
    ],
    'only the starting city': [/invented destination/, first(BOTH_NAMED.replace(', route.to', ''))],
    'no thought for a missing route': [
      /not filled in/,
      first(BOTH_NAMED.replace('!route || ', '')),
    ],
    'capital letters matter': [/lower case/, first(BOTH_NAMED.replaceAll('.toLowerCase()', ''))],
    'a gate that is always shut': [/too strict/, second("return 'No flights.';")],
    'the offer is dropped': [/return what it writes/, ['offer.text', 'JSON.stringify(flight)']],
  },
});

test('a blank city and an added country get advice, and do not fail the lesson', async () => {
  const { verdict, cases } = await tryAnswer('p1', 'finish', [first(BOTH_NAMED)]);
  const missed = cases.filter(({ status }) => status === 'advice').map(({ name }) => name);
  expect(verdict).toBe('passed');
  expect(missed).toEqual([expect.stringMatching(/blank city/), expect.stringMatching(/country/)]);
});
