import type { Lesson } from '../src/course/lesson.ts';
import { judgeRoute } from './checks/judge.ts';

export const QUERIES = [
  {
    kind: 'what to pack',
    request: 'What should I pack for Lisbon this weekend?',
    tool: 'getWeather',
    args: { city: 'Lisbon' },
  },
  {
    kind: "a flight's price",
    request: 'How much is a flight from London to Lisbon?',
    tool: 'getFlights',
    args: { from: 'London', to: 'Lisbon' },
  },
  {
    kind: 'general knowledge',
    request: 'What is the capital of Portugal?',
    tool: null,
    limit:
      "Small models reach for a tool when none is needed. granite4:350m does it here with the solution's descriptions too, so on that model it is not your mistake.",
  },
] as const;

const lesson: Lesson = {
  title: 'Descriptions are the interface',
  queries: [...QUERIES],
  practice: [
    { request: 'Should I pack sandals for Rome?', tool: 'getWeather', args: { city: 'Rome' } },
    { request: 'Is rain expected in London?', tool: 'getWeather', args: { city: 'London' } },
    { request: 'Will I need a jumper in Paris?', tool: 'getWeather', args: { city: 'Paris' } },
    {
      request: 'I want to fly to Oslo from Berlin.',
      tool: 'getFlights',
      args: { from: 'Berlin', to: 'Oslo' },
    },
    {
      request: 'Cheapest ticket from Rome to Dublin?',
      tool: 'getFlights',
      args: { from: 'Rome', to: 'Dublin' },
    },
    { request: 'What time is it in Berlin?', tool: 'getCurrentTime', args: { city: 'Berlin' } },
    { request: 'Is it too early to call Tokyo?', tool: 'getCurrentTime', args: { city: 'Tokyo' } },
    { request: 'How do you say thank you in Italian?', tool: null },
    { request: 'Book me a hotel in Paris.', tool: null },
  ],
  judge: (trace, usual, query) => judgeRoute(lesson, trace, usual, query),
  hints: [
    'Query 1 never says "weather". If you could read only the three descriptions, how would you know which tool helps with a suitcase?',
    'Look at the description of getCurrentTime in f6/start/agent.ts. Its first sentence says what comes back, and its second says when that is useful. Each blank description needs both sentences, in the words that travellers use.',
    'A bank\'s assistant might have: "Returns the last 30 payments from an account. Use it when someone asks where their money went, or whether a bill was paid." The second sentence matters because people who ask those things never say "payments".',
  ],
  debrief:
    "You wrote no routing code, yet the route changed. The model compares a question with each tool's words and picks the best fit. Saying what a tool returns catches direct questions, and saying what it is for catches indirect ones, such as what to pack. The model still chose your tools when their names were hidden, so your descriptions did the work.",
  offlineDebrief:
    "You wrote no routing code: a tool is chosen by its words. The check read your two descriptions, and found no obvious fault, such as a list of keywords or a claim to answer everything. It cannot tell whether a model would understand them, because the offline router only matches words. To watch a real model read the solution's descriptions, run: npm run f6:finish -- --recorded",
};

export default lesson;
