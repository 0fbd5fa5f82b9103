import { expect, test } from 'vitest';
import { neutralName } from '../../model/hide-names.ts';
import { oddsOf } from './odds.ts';

/** Each token is its text, or the chances at its place with the written one first. */
function oddsFor(tokens, { called = true, namesHidden = false, text = '' } = {}) {
  const logprobs = tokens.map((each) => {
    const chances = typeof each === 'string' ? [[each, 1]] : Object.entries(each);
    const top = chances.map(([token, chance]) => ({ token, logprob: Math.log(chance) }));
    return { ...top[0], top_logprobs: top };
  });
  const tools = ['getTime', 'getTimeZone', 'getWeather', 'search'].map((name) => ({ name }));
  const step = { logprobs, text, toolCalls: called ? [{}] : [], request: { tools } };
  const odds = oddsOf({ steps: [step], namesHidden });
  return (
    odds &&
    JSON.parse(JSON.stringify(odds), (_key, value) =>
      typeof value === 'number' ? +value.toFixed(3) : value,
    )
  );
}
const OPENING = [{ '<tool_call>': 0.8, It: 0.2 }, '\n{"', 'name', '":', ' "'];

test('each rival token gives its share to the one tool that it leads to', () => {
  const name = [
    { get: 0.9, search: 0.1 },
    { Time: 0.5, Weather: 0.5 },
    { '",': 0.75, Zone: 0.25 },
  ];
  expect(oddsFor([...OPENING, ...name])).toEqual({
    tools: { getTime: 0.27, getTimeZone: 0.09, getWeather: 0.36, search: 0.08 },
    none: 0.2,
    unsettled: 0,
  });
});

test('a rival that leads to several tools stays unsettled', () => {
  expect(oddsFor([...OPENING, { search: 0.5, get: 0.5 }])).toMatchObject({
    tools: { search: 0.4, getTime: 0 },
    unsettled: 0.4,
  });
});

test('a reply in prose gives the chance of a call, and not of which', () => {
  const odds = oddsFor([{ Hello: 0.5, Hi: 0.2, '<tool_call>': 0.3 }], {
    called: false,
    text: 'Hello',
  });
  expect(odds).toMatchObject({ none: 0.7, unsettled: 0.3 });
});

test('hidden names are read back', () => {
  const name = { [neutralName(2)]: 0.75, [neutralName(0)]: 0.25 };
  expect(oddsFor([...OPENING, name], { namesHidden: true }).tools).toMatchObject({
    getWeather: 0.6,
    getTime: 0.2,
  });
});

test('there are none without probabilities, or after a preamble', () => {
  expect(oddsFor([])).toBeUndefined();
  expect(oddsFor(['Sure.', ...OPENING, 'search'], { text: 'Sure.' })).toBeUndefined();
});
