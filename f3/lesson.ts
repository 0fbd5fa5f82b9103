import { fail, pass } from '../src/judge/outcome.ts';
import type { Lesson, Query } from '../src/lesson/lesson.ts';
import { asksForShape, type Booking, judgeTrip } from './checks/judge.ts';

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
      'Even the finished lesson gets this one wrong. The message gives no number of nights, so a model held to the schema makes one up: a schema checks the shape, not the truth.',
  },
];

const lesson: Lesson = {
  title: 'Typed output',
  queries: QUERIES,
  judge(trace, usual, query) {
    const trip = QUERIES.find((each) => each === query)?.trip;
    if (trip && !trace.failure) return judgeTrip(trace, trip);
    if (usual.kind !== 'pass' && usual.kind !== 'needs-live') return usual;
    if (asksForShape(trace)) {
      return trace.failure
        ? usual
        : pass('The reply fits the schema. Is it true? Compare it with your message.');
    }
    return fail({
      expected: 'a request that asks for a shape',
      happened: 'It carries no schema, so a model may word its reply any way it likes.',
      advice: 'To see what the code makes of a real reply: npm run f3 -- --recorded',
    });
  },
  hints: [
    'The file has a schema, Trip. Follow it through the code: where does the model meet it, and where does the reply?',
    "In f3/start/agent.ts, the agent takes an output setting, built with Output, which you import from 'ai'. The result then has a property of the same name. For TODO 1, zod has a type for one of a fixed list of strings.",
    "A help desk might have: const Ticket = z.object({ urgency: z.enum(['low', 'high']) }). Its agent gets output: Output.object({ schema: Ticket }), and its code reads result.output.urgency.",
  ],
  debrief:
    'One schema did three jobs. It went out with the request, so the reply came as JSON; it checked that reply, so a bad one threw before it reached your code; and it gave result.output its type. None of the three makes a value true, as query 3 shows.',
};

export default lesson;
