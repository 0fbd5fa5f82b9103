import { testFairness } from '../../src/testing/kit.ts';

const describing = (text) => [/description: .*/, `description: ${JSON.stringify(text)},`];
const execute = (code) => [/execute: .*/, code && `execute: ${code},`];

testFairness('f4', {
  honest: {
    'a short description, and a described parameter': [
      describing('Get the weather for a city.'),
      ['z.string()', "z.string().describe('The name of the city')"],
    ],
    'two words, and a tool that catches its own error': [
      describing('Weather forecast.'),
      [
        /execute: .*/,
        'execute({ city }) { try { return weatherIn(city); } catch (error) { return String(error); } },',
      ],
    ],
    'an async function that returns a sentence': [
      describing('Looks up how warm and how wet it is somewhere.'),
      [
        /execute: .*/,
        `execute: async (input) => {
        const { sky, lowC, highC } = weatherIn(input.city);
        return [sky, 'from', lowC, 'to', highC, '°C'].join(' ');
      },`,
      ],
    ],
  },
  misleading: {
    'only the parameter': [describing('Takes a city and returns data.')],
    'a description of something else': [describing('Tells a joke.')],
    nonsense: [describing('Bananas for the moon.')],
  },
  mutants: {
    'TODO 2 undone': [/has no tools/, ['tools: { getWeather }', 'tools: {}']],
    'another name': [/has forecast/, ['{ getWeather }', '{ forecast: getWeather }']],
    'no description': [/no description/, [/description: .*/, '']],
    'one letter': [/too little/, describing('x')],
    keywords: [/keyword list/, describing('weather temperature rain sun snow')],
    'a shown query': [/pasted query/, describing('What is the weather in Oslo?')],
    'a claim to everything': [/sets no limit|too little/, describing('Use this for any question.')],
    "an older SDK's key": [/parameters: none/, ['inputSchema:', 'parameters:']],
    "the README's description": [
      /Not yet rewritten/,
      describing('Returns the shelf that a book is on.'),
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
