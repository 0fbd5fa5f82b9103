import { testFairness } from '../../src/testing/kit.ts';

const SEND = 'await mailTicket(flightId, to, abortSignal);';
const RESULT = /return \{ type: 'text', value.*/;
const REPAIR = /const input = toolCall[\s\S]*input \};/;
const repairing = (id) => [
  REPAIR,
  `const given = JSON.parse(toolCall.input); return { ...toolCall, input: JSON.stringify({ ...given, flightId: ${id} }) };`,
];

testFairness('f9', {
  honest: {
    'an error that is returned, a result in JSON, and a parsed repair': [
      [SEND, `try { ${SEND} } catch (error) { return { failed: error.message }; }`],
      [
        RESULT,
        "return { type: 'json', value: { total: hotels.length, cheapest: cheapest.map(({ name, priceEur }) => ({ name, priceEur })) } };",
      ],
      repairing("given.flightId.toUpperCase().replace(/^TM\\s*/, 'TM-').replace('--', '-')"),
    ],
  },
  mutants: {
    'the error is hidden': [
      /Only the service knows/,
      [SEND, SEND.replace(';', '.catch(() => {});')],
    ],
    'one reason for every failure': [
      /account was closed/,
      [SEND, `try { ${SEND} } catch { return 'Not sent: the mailbox is full.'; }`],
    ],
    'no limit': [/toolMs is not set/, ['timeout: { toolMs: 1000 },', '']],
    'a limit on the whole run': [/whole run/, ['toolMs', 'totalMs']],
    'the signal is not passed on': [/only aborts a signal/, ['to, abortSignal)', 'to)']],
    'the whole list': [/characters or fewer/, [RESULT, "return { type: 'json', value: hotels };"]],
    'the first few': [/sort it by price/, [/\.toSorted\(.*priceEur\)/, '']],
    'no count': [/Without the count/, [/There are .*? hotels\./, '']],
    'the page loses its hotels': [
      /for the app's page/,
      ['hotelsIn(city)', 'hotelsIn(city).slice(0, 3)'],
    ],
    'one id alone is mended': [
      /Change the id alone/,
      repairing("given.flightId.replace('tm324', 'TM-324')"),
    ],
    'the address is changed too': [
      /Change the id alone/,
      [
        REPAIR,
        "return { ...toolCall, input: toolCall.input.replace(/tm[ -]?(\\d+)/gi, 'TM-$1') };",
      ],
    ],
    'any number becomes an id': [
      /guessed/,
      repairing("'TM-' + given.flightId.replace(/\\D/g, '')"),
    ],
  },
});
