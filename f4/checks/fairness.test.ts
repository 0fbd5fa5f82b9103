import { testFairness } from '../../src/testing/fairness.ts';
import { described, HONEST } from './answers.ts';

const execute = (code) => [/execute: .*/, code && `execute: ${code},`];

testFairness('f4', {
  honest: HONEST,
  mutants: {
    'TODO 2 undone': [/has no tools/, ['tools: { getWeather }', 'tools: {}']],
    'another name': [/has forecast/, ['{ getWeather }', '{ forecast: getWeather }']],
    'no description': [/Blank/, [/description: .*/, '']],
    'one letter': [/Too little/, described('x')],
    'only the parameter': [/Too little/, described('Takes a city and returns data.')],
    keywords: [/keyword list/, described('weather temperature rain sun snow')],
    'a shown query': [/pasted query/, described('What is the weather in Oslo?')],
    'a claim to everything': [/Claims too much/, described('Use this for any question.')],
    "an older SDK's key": [/parameters: none/, ['inputSchema:', 'parameters:']],
    "the README's description": [
      /Not yet rewritten/,
      described('Returns the shelf that a book is on.'),
    ],
    'a list of cities': [/any string/, ['z.string()', "z.enum(['Oslo', 'Dublin'])"]],
    'no execute': [/returned nothing/, execute('')],
    'no return': [/returned (nothing|null)/, execute('({ city }) => { weatherIn(city); }')],
    'the arguments taken for the city': [/It failed/, execute('(city) => weatherIn(city)')],
    'one fixed city': [/It returned .*Tokyo/, execute("() => weatherIn('Tokyo')")],
    'an optional city': [/ran without one/, ['z.string()', 'z.string().optional()']],
    'the loop ends before the reply': [/two steps/, ['isStepCount(5)', 'isStepCount(1)']],
  },
});
