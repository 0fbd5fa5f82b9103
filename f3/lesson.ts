import { ensure } from '../src/course/check/cases.ts';
import type { Lesson, Query } from '../src/course/lesson.ts';
import { isPlumbingFault, pass } from '../src/judge/outcome.ts';
import { type Booking, judgeTrip, schemaSent } from './checks/judge.ts';

export const QUERIES: [Query & Booking, Query & Booking, Query & Booking] = [
  {
    kind: 'a number in words',
    request: 'We are flying to Lisbon for three nights.',
    trip: { city: 'Lisbon', nights: 3, transport: 'plane' },
  },
  {
    kind: 'the facts in other words',
    request: 'A week in Porto, and we will go by rail.',
    trip: { city: 'Porto', nights: 7, transport: 'train' },
  },
  {
    kind: 'a fact left out',
    request: 'I would love to take the train to Oslo.',
    trip: { city: 'Oslo', nights: null, transport: 'train' },
    limit:
      'The solution gets this one wrong too. The message gives no number of nights, and the schema demands one, so the model makes one up. A schema checks the shape of a value, not its truth.',
  },
];

const lesson: Lesson = {
  title: 'Typed output',
  queries: QUERIES,
  judge(trace, usual, query) {
    if (isPlumbingFault(usual.kind)) return usual;
    const trip = QUERIES.find((each) => each === query)?.trip;
    if (trip && !trace.failure) return judgeTrip(trace, trip);
    ensure(schemaSent(trace), {
      expected: 'a request that carries the schema',
      happened: 'It carries none, so a model may word its reply any way it likes.',
      advice: 'To see what the code makes of a real reply: npm run f3 -- --recorded',
    });
    return trace.failure
      ? usual
      : pass('The reply fits the schema. To see whether it is true, compare it with your message.');
  },
  hints: [
    'The file has a schema called Trip. Follow it through the code: is it ever sent to the model, and is a reply ever checked against it?',
    "All three TODOs are in f3/start/agent.ts. For TODO 1, zod has a type for one string out of a fixed list. For TODO 2, the agent takes an output setting, which you build with Output, imported from 'ai'. For TODO 3, the result then has a property with the same name as that setting.",
    "A help desk might have: const Ticket = z.object({ urgency: z.enum(['low', 'high']) }). Its agent gets output: Output.object({ schema: Ticket }), and its code reads result.output.urgency.",
  ],
  debrief:
    'One schema did three jobs. It went out with the request, so the reply came as JSON. It checked that reply, so a bad one threw an error before it reached your code. And it gave result.output its TypeScript type. None of the three makes a value true, as query 3 shows.',
  offlineDebrief:
    'Your schema goes out with the request, refuses replies that do not fit, and gives your code a typed object. A scripted model wrote those replies. To watch a real model fill in the schema: npm run f3:finish -- --recorded',
};

export default lesson;
