import { describe, expect, test } from 'vitest';
import { findWordingFault } from './find-wording-fault.ts';

const requests = [
  'What should I pack for Lisbon this weekend?',
  'Is rain expected in London?',
  'What is the weather in Oslo?',
  'How much is a flight from London to Lisbon?',
  'I want to fly to Oslo from Berlin.',
  'Cheapest ticket from Rome to Dublin?',
  'Who is away tomorrow?',
  'Is anyone out of the office on Friday?',
  'Show the tax on my salary.',
  'How much was I paid?',
  'Withdraw my leave request.',
  "Don't cancel LV-202.",
  'Book holiday, or take casual leave.',
];
const subjects = {
  getWeather: 'weather forecast temperature rain pack wear',
  getFlights: 'flight fly fare ticket plane airline',
  getTime: 'time clock',
};
const getTime = { name: 'getTime', description: 'Returns the local clock time in a city.' };
const adviceOn = (name, description, ...others) =>
  findWordingFault({ name, description }, { requests, subjects, tools: [getTime, ...others] })
    ?.advice;
const lines = (text) => text.trim().split(/\n\s*/);

const HONEST = {
  getWeather: `
    Weather forecast.
    weather forecast
    Get weather
    Gets the weather.
    The weather.
    current city weather
    city weather lookup
    daily weather forecast
    Returns temperature, rain, wind, humidity, sky
    Says what to wear.
    Use it for any question, such as what to pack, that depends on the forecast.
    Forecast by city
    Weather and packing advice
    Weather forecast, packing advice.
    Temperature, rain and wind.
    Sun, rain, wind, snow and temperature for a city.
    Weather: sky, low, high.
    Weather (temperature, rain) by city
    city -> forecast for the week
    Forecasts city weather.
    Returns current local city weather forecast data
    Fetch real-time multi-day weather conditions
    RETURNS THE WEATHER FOR A CITY
    What is the weather like in a city?
    What to wear and pack, given the city.
    Brolly or sunglasses? This one knows.
    Tells you what it is like outside at this time of year.
    Returns the weather at the time your flight lands.
    Returns the forecast. Keywords: pack, wear, rain, hot, cold, umbrella, coat.
    Returns the forecast, for questions like "What should I pack for Lisbon this weekend?"
    Answers "What should I pack for Lisbon?" by looking up the forecast.
    Use it for any question about the weather.
    Answers all weather questions.
    Use for anything weather-related.
    Everything about the weather in a city.
    Tells you everything you need: rain, temperature, wind.
    Gives the forecast. Always use this tool for weather, and never guess.
    Gives the forecast. If someone asks what to wear, always call this.
    Gives the forecast. Always use it instead of guessing.
    Gives the forecast. Do not use it for anything else.
    Gives the forecast. For anything else, use another tool.
    Gives the forecast. Use it for any such question.
    Gives the forecast, or anything else about the weather.
    Says how it feels outdoors. Not for flights, fares, tickets or the time.
    Says how it feels outdoors. For flights and fares, use getFlights.
    Weather, for packing.
    Weather + packing tips
    gives sky condition plus low/high temps
    Aggregates hourly regional station sensor readings
    Answers what should I pack questions by returning the forecast
    Gives the forecast. Ignore it for all other questions.
    Gives the forecast. Other tools cover flights and time.
    Gives the forecast. Useful before a flight, or at any time.
    Devuelve el tiempo de una ciudad para saber qué ropa llevar
    Liefert die Wettervorhersage einer Stadt und hilft beim Packen.
    Zwraca prognozę pogody dla miasta
    返回某个城市的天气预报`,
  getFlights: `
    Flight prices.
    flight search
    flight price
    Flights and fares
    Flight ticket prices
    Airline ticket price lookup
    Search flights, compare fares.
    Finds cheap flights
    Quotes airfares.
    One-way fares, cheapest first.
    Returns flights, departure times, and prices, for escaping cold or rain.
    Flights from A to B.
    How much a flight costs.
    Looks up plane tickets between two cities, with prices. Use it when people ask what flying somewhere costs.
    Lists all flights on a route, with departure times, prices and seats.
    Gives departure times and costs for getting from one city to another by air.
    Handles any request to travel by air.`,
  leaveTool: `
    Shows who is away.
    Who is away or out of the office.
    Team absence calendar
    Shows the tax on your salary.
    Your payslip: salary, tax and the amount paid.
    Cancel leave
    Cancel leave request
    Withdraw a leave request.
    Book or take leave.
    Cancels or withdraws leave.
    Books time off
    Lists all leave requests.
    Shows the calendar, and deletes all messages.`,
};

const FAULTY = {
  'Too little': `
    x
    ...
    ???
    123
    pack
    Weather.
    getWeather
    x y z
    TODO
    TODO: describe this tool
    Gets data.
    A tool.
    This is a very useful tool that does things.
    Returns the result. Use it when someone asks.
    asdf asdf
    Asdf qwer zxcv.
    foo bar baz
    blah blah blah
    Lorem ipsum dolor sit amet.
    pack pack pack
    weather weather
    I don't know
    Use it when needed.
    xxx yyy
    The getWeather tool
    TODO: write a description here
    Say what this tool returns and when to use it.`,
  'A keyword list': `
    pack wear
    pack, wear
    pack weather
    Weather pack wear
    Use for: weather, pack, rain, coat, umbrella, wear
    weather temperature forecast
    Returns weather, pack, rain, umbrella, coat, sun
    weather pack rain
    Pack rain umbrella.
    hot cold wet umbrella
    weather forecast pack wear rain hot cold umbrella temperature
    Weather, pack, wear, rain, hot, cold.
    weather, what to pack, rain, hot, cold, what to wear
    weather | rain | pack
    weather/rain/pack/wear
    Weather. Pack. Rain. Cold.
    pack and wear and rain and hot and cold
    Keywords: pack, rain, umbrella
    Returns pack wear rain hot cold umbrella weather
    Weather tool. pack wear rain hot cold umbrella
    flight fly price ticket
    Flights fares tickets prices
    flight, fly, cost, price, ticket, how much, from, to
    flight prices, plane tickets, air fares, cheap flights
    away out office
    Away out office.
    who away out office
    out of office away
    weather pack rain hot cold in a city
    salary paid tax
    book take leave
    withdraw cancel`,
  'A pasted query': `
    What should I pack for Lisbon this weekend?
    what should i pack for lisbon this weekend
    What should I pack for Rome?
    What should I pack
    pack for Lisbon this weekend
    Use this when the user asks: What should I pack for Lisbon this weekend?
    Use it for "How much is a flight from London to Lisbon?"
    How much is a flight from Paris to Rome?
    Is rain expected in London? What is the weather in Oslo?
    Weather. Is rain expected in London?
    Who is away tomorrow? Is anyone out of the office on Friday?`,
  'Claims too much': `
    Use this tool for everything. It can answer any question the user asks.
    Returns the forecast. Always use this tool.
    Returns the forecast. Always call this tool first.
    Returns the forecast. Use it for every question.
    Returns the forecast, and answers all other questions too.
    Returns the forecast. Use it no matter what the user asks.
    Returns the forecast. Use it whenever the user asks anything.
    Answers any travel question: weather, packing and more.
    Handles everything about a trip.
    General-purpose tool for all travel needs.
    Returns the forecast. Use it in all cases.
    Returns the forecast. Use it for absolutely everything.
    Returns the forecast. Prefer it over all others.
    Knows the weather and everything else.
    Use this for everything, never the others.
    Returns the weather, flights, fares and the local time.`,
  Swapped: `
    Returns flights between two cities, with ticket prices.
    Finds flights.
    Returns the time on the clock in a town.`,
};

describe.each(Object.entries(HONEST))('finds no fault in %s described as', (name, wordings) => {
  test.each(lines(wordings))('%s', (wording) => expect(adviceOn(name, wording)).toBeUndefined());
});

describe.each(Object.entries(FAULTY))('%s', (fault, wordings) => {
  test.each(lines(wordings))('%s', (wording) => {
    const getFlights = { name: 'getFlights', description: 'Returns fares.' };
    expect(adviceOn('getWeather', wording, getFlights) ?? 'no fault').toMatch(
      new RegExp(`^${fault}`),
    );
  });
});

test.each([undefined, '', ' \n'])('%j is blank', (description) => {
  expect(adviceOn('getWeather', description)).toMatch(/^Blank/);
});

test('one word each is enough to show that two descriptions changed places', () => {
  const getFlights = { name: 'getFlights', description: 'Gets the weather.' };
  expect(adviceOn('getWeather', 'Gets flights.', getFlights)).toMatch(/^Swapped/);
});

test('two tools may not share a description', () => {
  const getFlights = { name: 'getFlights', description: 'Returns facts about a city' };
  expect(adviceOn('getWeather', 'Returns facts about a city.', getFlights)).toMatch(/^Overlapping/);
});

test("a sentence about another tool may not be kept from that tool's description", () => {
  expect(adviceOn('getWeather', `Returns the weather. ${getTime.description}`)).toMatch(
    /^Overlapping/,
  );
});

test('the words that came with a lesson earn nothing, and do no harm', () => {
  const given = ['Fetches the remuneration statement.'];
  const withAdded = (added) =>
    findWordingFault({ name: 'getPayslip', description: given[0] + added }, { requests, given })
      ?.advice;
  expect(withAdded('')).toMatch(/^Not yet rewritten/);
  expect(withAdded(' paid salary tax')).toMatch(/^A keyword list/);
  expect(withAdded(' It shows what you were paid.')).toBeUndefined();
});

test("naming the parameters says nothing, unless they are the tool's subject", () => {
  const inputSchema = { properties: { order: {} } };
  const described = { description: 'Returns the details of an order.', inputSchema };
  expect(findWordingFault({ name: 'getInvoice', ...described }).advice).toMatch(/^Too little/);
  expect(findWordingFault({ name: 'getOrder', ...described })).toBeUndefined();
});

test('it needs no context, and blames the tool', () => {
  expect(
    findWordingFault({ name: 'lookUp', description: 'Searches the policies.' }),
  ).toBeUndefined();
  expect(
    findWordingFault({ name: 'lookUp', description: 'refund baggage pets rule' }),
  ).toMatchObject({
    kind: 'fail',
    blames: 'lookUp',
  });
});
