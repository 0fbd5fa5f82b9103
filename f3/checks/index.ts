import fc from 'fast-check';
import { CITY_NAMES } from '../../shared/tripmate/cities.ts';
import {
  asText,
  type Check,
  type CodeCheck,
  ensure,
  ensurePassed,
  ensureQuestionSent,
  findRunFault,
  forAll,
  type Submission,
  type Trace,
} from '../../src/course/kit.ts';
import { ensureTrip, schemaSent, TRIPS } from './inspect.ts';

const TRANSPORTS = ['plane', 'train', 'car'];
const PARIS = { city: 'Paris', nights: 4, transport: 'train' };
const LIST_THE_VALUES = "Allow 'plane', 'train' and 'car', spelled just so, and nothing else.";

const trips = fc.record(
  {
    city: fc.constantFrom(...CITY_NAMES),
    nights: fc.integer({ min: 1, max: 30 }),
    transport: fc.constantFrom(...TRANSPORTS),
  },
  { noNullPrototype: true },
);

/** The model replies with this, whatever the schema says. The schema may then refuse it. */
function replying({ play }: Submission, reply: object): Promise<Trace> {
  return play('Book my usual trip.', [JSON.stringify(reply)], { mayThrow: true });
}

function refuses(field: keyof typeof PARIS, value: string | undefined, advice: string): CodeCheck {
  return {
    name: `A reply with ${value ? `${field}: "${value}"` : `no ${field}`} is refused`,
    todo: 1,
    async run(submission) {
      const trace = await replying(submission, { ...PARIS, [field]: value });
      ensure(trace.failure || Object(trace.result)[field] === null, {
        expected: 'the schema to refuse the reply',
        happened: `The booking code got ${asText(trace.result)}.`,
        advice: schemaSent(trace)?.properties?.city
          ? advice
          : `${advice} The schema takes effect with TODO 2.`,
      });
    },
  };
}

export default {
  code: [
    refuses('transport', 'ferry', LIST_THE_VALUES),
    {
      name: 'The message goes out with a schema',
      todo: 2,
      async run(submission) {
        const trace = await replying(submission, PARIS);
        if (trace.steps.length === 0) ensurePassed(findRunFault(trace));
        ensureQuestionSent(trace);
        ensure(schemaSent(trace)?.properties?.city, {
          expected: 'a request that carries the schema',
          happened: 'It does not carry Trip, so the model may word its reply any way it likes.',
          advice:
            'Trip is defined, but the agent has not been given it. Its output setting takes Output.object, which takes { schema }.',
        });
      },
    },
    {
      name: 'Any trip comes back as an object',
      todo: 3,
      run: (submission) =>
        forAll(
          trips,
          async (trip) => {
            const trace = await replying(submission, trip);
            ensure(!trace.failure, {
              expected: `${asText(trip)} to be accepted`,
              happened: `The code threw: ${trace.failure?.message}`,
              advice: `Trip must accept these three fields. ${LIST_THE_VALUES}`,
            });
            ensureTrip(trace, trip);
          },
          20,
        ),
    },
    {
      name: 'A field that Trip lacks goes no further',
      todo: 3,
      async run(submission) {
        const { result } = await replying(submission, { ...PARIS, discount: 90 });
        ensure(!('discount' in Object(result)), {
          expected: 'only the fields of Trip',
          happened: `The model added a field, and answer() passed it on: ${asText(result)}.`,
          advice:
            'JSON.parse gives whatever the model wrote, with no type. Return the object that the SDK made with your z.object, which has the type Trip and no other fields.',
        });
      },
    },
    {
      name: 'The schema offers no other transport',
      todo: 1,
      async run(submission) {
        const offered = asText(
          schemaSent(await replying(submission, PARIS))?.properties?.transport,
        );
        const values = offered.match(/(?<="enum":\[[^\]]*|"const":)"[^",]+"/g) ?? [];
        const unknown = values.find((value) => !TRANSPORTS.includes(JSON.parse(value)));
        ensure(!unknown, {
          expected: 'only the values that the booking code knows',
          happened: `The schema also allows ${unknown}.`,
          advice: LIST_THE_VALUES,
        });
      },
    },
    refuses('nights', 'a few', 'The booking code counts with nights, so keep it a number.'),
    ...(['transport', 'city', 'nights'] as const).map((field) =>
      refuses(field, undefined, `The booking code needs ${field}, so keep it required.`),
    ),
  ],
  cases: Object.keys(TRIPS)
    .slice(3)
    .map((request) => ({ request, todo: 2 })),
  mayMiss: 1,
} satisfies Check;
