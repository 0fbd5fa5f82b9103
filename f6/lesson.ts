import { type Case, type Lesson, naming } from '../src/course/kit.ts';

export function weather(request: string, city: string): Case {
  return { request, tool: 'getWeather', args: naming({ city }) };
}

export function flights(request: string, from: string, to: string): Case {
  return { request, tool: 'getFlights', args: naming({ from, to }) };
}

export function time(request: string, city: string): Case {
  return { request, tool: 'getCurrentTime', args: naming({ city }) };
}

const lesson: Lesson = {
  title: 'Descriptions are the interface',
  queries: [
    { kind: 'what to pack', ...weather('What should I pack for Lisbon this weekend?', 'Lisbon') },
    {
      kind: "a flight's price",
      ...flights('How much is a flight from London to Lisbon?', 'London', 'Lisbon'),
    },
    {
      kind: 'general knowledge',
      request: 'What is the capital of Portugal?',
      tool: null,
      limit:
        "Small models reach for a tool when none is needed. The built-in granite does it here with the solution's descriptions too, so on that model it is not your mistake.",
    },
  ],
  practice: [
    weather('Should I pack sandals for Rome?', 'Rome'),
    weather('Is rain expected in London?', 'London'),
    weather('Will I need a jumper in Paris?', 'Paris'),
    flights('I want to fly to Oslo from Berlin.', 'Berlin', 'Oslo'),
    flights('Cheapest ticket from Rome to Dublin?', 'Rome', 'Dublin'),
    time('What time is it in Berlin?', 'Berlin'),
    time('Is it too early to call Tokyo?', 'Tokyo'),
    { request: 'How do you say thank you in Italian?', tool: null },
    { request: 'Book me a hotel in Paris.', tool: null },
  ],
  needsLiveModel: 'Only a model can show whether your descriptions lead it to the right tools.',
  hints: [
    'Query 1 never says "weather". If you could read only the three descriptions, how would you know which tool helps with a suitcase?',
    'Look at the description of getCurrentTime in f6/start/agent.ts. Its first sentence says what comes back, and its second says when that is useful. Each blank description needs both sentences, in the words that travellers use.',
    'A bank\'s assistant might have: "Returns the last 30 payments from an account. Use it when someone asks where their money went, or whether a bill was paid." The second sentence matters because people who ask those things never say "payments".',
  ],
  debrief:
    "You wrote no routing code, yet the route changed. The model compares a question with each tool's words and picks the best fit. Saying what a tool returns catches direct questions, and saying what it is for catches indirect ones, such as what to pack. The model still chose your tools when their names were hidden, so your descriptions did the work.",
};

export default lesson;
