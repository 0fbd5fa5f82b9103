import { isRecord } from '../../src/base/json.ts';
import { judge } from '../../src/judge/judge.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import { scripted } from '../../src/model/scripted.ts';
import type { Trace } from '../../src/trace/trace.ts';
import { asksForShape, type Booking, judgeTrip } from './judge.ts';

const PARIS = { city: 'Paris', nights: 4, transport: 'train' };

const UNSEEN: Booking[] = [
  {
    request: 'Book a flight to Tokyo, 10 nights.',
    trip: { city: 'Tokyo', nights: 10, transport: 'plane' },
  },
  {
    request: 'Four of us want 5 nights in Rome, by train.',
    trip: { city: 'Rome', nights: 5, transport: 'train' },
  },
  {
    request: 'Berlin by car, two nights.',
    trip: { city: 'Berlin', nights: 2, transport: 'car' },
  },
];

/** A run in which the model replies with this value as JSON, whatever the schema says. */
function runWithReply({ ask }: Submission, reply: object): Promise<Trace> {
  return ask('Book my usual trip.', { model: scripted([JSON.stringify(reply)]) });
}

async function sendsASchema(subject: Submission): Promise<Outcome> {
  const trace = await runWithReply(subject, PARIS);
  if (asksForShape(trace)) return pass('The request carries a schema.');
  if (trace.steps.length === 0) return judge(trace);
  return fail({
    expected: 'a request that carries the schema',
    happened: 'It carries none, so the model may word its reply any way it likes.',
    advice: 'Trip is defined, and the agent has not been given it.',
  });
}

function accepts(transport: string): CheckCase {
  const trip = { ...PARIS, transport };
  return {
    name: `A trip by ${transport} comes back as an object (scripted model)`,
    uses: 'code',
    todo: 3,
    async run(subject) {
      const trace = await runWithReply(subject, trip);
      if (!trace.failure) return judgeTrip(trace, trip);
      return fail({
        expected: `that ${JSON.stringify(trip)} is accepted`,
        happened: judge(trace).happened,
        advice: `Trip must allow these three fields, with '${transport}' spelled just so (TODO 1).`,
      });
    },
  };
}

function refuses(field: keyof typeof PARIS, value: string, advice: string): CheckCase {
  return {
    name: `A reply with ${field}: "${value}" is refused (scripted model)`,
    uses: 'code',
    todo: 1,
    async run(subject) {
      const { result } = await runWithReply(subject, { ...PARIS, [field]: value });
      if (!isRecord(result) || result[field] !== value) return pass('It went no further.');
      return fail({
        expected: 'that the schema refuses the reply',
        happened: `answer() passed "${value}" on to the booking code.`,
        advice,
      });
    },
  };
}

function extracts({ request, trip }: Booking): CheckCase {
  return {
    name: request,
    uses: 'live',
    modelCalls: 1,
    todo: 2,
    run: async ({ ask }) => judgeTrip(await ask(request), trip),
  };
}

const plan: CheckPlan = {
  cases: [
    {
      name: 'The request carries a schema (scripted model)',
      uses: 'code',
      todo: 2,
      run: sendsASchema,
    },
    ...['plane', 'train', 'car'].map(accepts),
    refuses('transport', 'ferry', 'A string may be anything. List the values that are allowed.'),
    refuses('nights', 'a few', 'The booking code counts with nights, so keep it a number.'),
    ...UNSEEN.map(extracts),
  ],
  mayMiss: { live: 1, offline: 0 },
};

export default plan;
