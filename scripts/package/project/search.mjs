import { createSearch } from 'toolschool/search';

const search = createSearch();
const tools = [
  { name: 'getWeather', description: 'Returns the forecast.' },
  { name: 'getTime', description: 'Tells the time.' },
];
console.log(...(await search({ query: 'What time is it?', tools })));

// Never called. Were the types missing, this would be no error, and the compiler would object.
export function misuse() {
  // @ts-expect-error: the tools are missing.
  return search({ query: 'time' });
}
