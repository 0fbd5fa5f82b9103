import { isRecord } from '../../src/base/json.ts';
import { ensure, liveCase, scriptedCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { ensureQuestionSent } from '../../src/course/check/question-sent.ts';
import type { Trace } from '../../src/trace/trace.ts';
import { type Booking, judgeTrip, returnedTrip, schemaSent, show } from './judge.ts';

type Judge = (trace: Trace) => void;

const TRANSPORTS = ['plane', 'train', 'car'];
const PARIS = { city: 'Paris', nights: 4, transport: 'train' };
const LIST_THE_VALUES = "Allow 'plane', 'train' and 'car', spelled just so, and nothing else.";
const HAND_IT_OVER =
  'Trip is defined, but the agent has not been given it. Its output setting takes Output.object, which takes { schema }.';

const UNSEEN: Booking[] = [
  {
    request: 'Book a flight to Tokyo, 10 nights.',
    trip: { city: 'Tokyo', nights: 10, transport: 'plane' },
  },
  {
    request: 'Four of us want 5 nights in Rome, by train.',
    trip: { city: 'Rome', nights: 5, transport: 'train' },
  },
  { request: 'Berlin by car, two nights.', trip: { city: 'Berlin', nights: 2, transport: 'car' } },
];

/** The model replies with the trip to Paris, changed in this way, whatever the schema says. */
function replying(name: string, todo: number, change: object, judge: Judge): CheckCase {
  const [question, script] = ['Book my usual trip.', [JSON.stringify({ ...PARIS, ...change })]];
  // The schema may refuse a changed trip, so there the judge decides what a throw means.
  const mayThrow = Object.keys(change).length > 0;
  return scriptedCase({ name, todo, question, script, mayThrow, judge });
}

function ensureSchemaSent(trace: Trace): void {
  ensureQuestionSent(trace);
  ensure(schemaSent(trace)?.properties?.city, {
    expected: 'a request that carries the schema',
    happened: 'It does not carry Trip, so the model may word its reply any way it likes.',
    advice: HAND_IT_OVER,
  });
}

function accepts(transport: string): CheckCase {
  return replying(`A trip by ${transport} comes back as an object`, 3, { transport }, (trace) => {
    ensure(!trace.failure, {
      expected: `${show({ ...PARIS, transport })} to be accepted`,
      happened: `The code threw: ${trace.failure?.message}`,
      advice: `Trip must accept these three fields. ${LIST_THE_VALUES}`,
    });
    judgeTrip(trace, { ...PARIS, transport });
  });
}

function refuses(field: keyof typeof PARIS, value: string, advice: string): CheckCase {
  return replying(`A reply with ${field}: "${value}" is refused`, 1, { [field]: value }, (trace) =>
    ensure((returnedTrip(trace)[field] ?? null) === null, {
      expected: 'the schema to refuse the reply',
      happened: `The booking code got ${show(trace.result)}.`,
      advice: schemaSent(trace)?.properties?.city
        ? advice
        : `${advice} The schema takes effect with TODO 2.`,
    }),
  );
}

function ensureNoOtherTransport(trace: Trace): void {
  const transport = schemaSent(trace)?.properties?.transport;
  const offered = isRecord(transport) && Array.isArray(transport.enum) ? transport.enum : [];
  const unknown = offered.find((value) => value !== null && !TRANSPORTS.includes(String(value)));
  ensure(unknown === undefined, {
    expected: 'only the values that the booking code knows',
    happened: `The schema also allows ${show(unknown)}.`,
    advice: LIST_THE_VALUES,
  });
}

function ensureParsedBySchema(trace: Trace): void {
  ensure(!('discount' in returnedTrip(trace)), {
    expected: 'only the fields of Trip',
    happened: `The model added a field, and answer() passed it on: ${show(trace.result)}.`,
    advice:
      'JSON.parse gives whatever the model wrote, with no type. Return the object that the SDK made with your z.object, which has the type Trip and no other fields.',
  });
}

const plan: CheckPlan = {
  cases: [
    refuses('transport', 'ferry', LIST_THE_VALUES),
    replying('The message goes out with a schema', 2, {}, ensureSchemaSent),
    ...TRANSPORTS.map(accepts),
    replying('A field that Trip lacks goes no further', 3, { discount: 90 }, ensureParsedBySchema),
    replying('The schema offers no other transport', 1, {}, ensureNoOtherTransport),
    refuses('nights', 'a few', 'The booking code counts with nights, so keep it a number.'),
    ...UNSEEN.map(({ request, trip }) =>
      liveCase({ name: request, todo: 2, question: request, judge: (run) => judgeTrip(run, trip) }),
    ),
  ],
  mayMiss: { live: 1, offline: 0 },
};

export default plan;
