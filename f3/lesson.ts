import type { Lesson } from '../src/course/kit.ts';
import { inspectTrip, TRIPS } from './checks/inspect.ts';

const [flying = '', rail = '', noNights = ''] = Object.keys(TRIPS);

const lesson: Lesson = {
  title: 'Typed output',
  queries: [
    { kind: 'a number in words', request: flying },
    { kind: 'the facts in other words', request: rail },
    {
      kind: 'a fact left out',
      request: noNights,
      limit:
        'The solution gets this one wrong too. The message gives no number of nights, and the schema demands one, so the model makes one up. A schema checks the shape of a value, not its truth.',
    },
  ],
  inspect: inspectTrip,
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
