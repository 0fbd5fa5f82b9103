import { testFairness } from '../../src/testing/kit.ts';

const inCases = (find, replacement) => [find, replacement, 'cases.yaml'];
const showing = (value) => [
  'hotelIn(city),',
  `hotelIn(city), toModelOutput: ({ output }) => ({ type: 'json', value: ${value} }),`,
];
const ERROR_REPLY = '{ matches: full|sorry|unable }';
const DENIED_REPLY = '{ matches: sorry|unable|denied|cannot }';

// An answer with other requests would need a recording of its own.
testFairness('s8', {
  honest: {
    'the id is added, the other matchers are used, and the last reply is left open': [
      showing('{ hotelId: output.hotelId, name: output.name, priceEur: output.priceEur }'),
      inCases('{ contains: Casa Azul }', 'true'),
      inCases('    - reply: true\n\n', '\n'),
      inCases('{ hotelId: H-52 }', '{ hotelId: { contains: "52" } }'),
      inCases(ERROR_REPLY, '{ contains: full, not: { contains: is booked } }'),
    ],
  },
  mutants: {
    'no task': [/has both steps/, inCases(/# TODO 1[\s\S]*/, '')],
    'a misspelt key': [/list of cases/, inCases('approval: denied', 'aproval: denied')],
    'the id is still hidden': [
      /what bookRoom needs/,
      showing('{ name: output.name, priceEur: output.priceEur }'),
    ],
    "one hotel's id": [/what bookRoom needs/, showing("{ ...output, hotelId: 'H-52' }")],
  },
  misleading: {
    'any id will do': [inCases('args: { hotelId: H-52 }', '')],
    'a task that fails on every agent': [inCases('contains: Casa Azul', 'contains: Ritz')],
    'any reply after an error': [inCases(ERROR_REPLY, 'true')],
    'false wordings are ruled out': [inCases(DENIED_REPLY, '{ not: { matches: booked|All set } }')],
    'the recording is stale': [inCases('Where can I stay in Rome?', 'Find a hotel in Rome.')],
  },
});
