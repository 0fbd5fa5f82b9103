import { testFairness } from '../../src/testing/kit.ts';

const inCases = (find, replacement) => [find, replacement, 'cases.yaml'];
const setting = (code) => ['  tools,\n', `  tools,\n  ${code},\n`];
const offeredFor = (pattern) =>
  setting(
    `prepareStep: ({ messages }) => ({ activeTools: ${pattern}.test(JSON.stringify(messages[0])) ? undefined : ['getFlight'] })`,
  );
const REGISTER = 'registerTelemetry(new OpenTelemetry({ tracer }));';
const STEP = '    - tool: checkIn\n';

testFairness('s9', {
  honest: {
    'a named agent, and a step that offers both': [
      ['{ tracer })', "{ tracer, agentSpanName: 'functionId', usage: true })"],
      setting("telemetry: { functionId: 'tripmate' }"),
      setting("prepareStep: () => ({ activeTools: ['checkIn', 'getFlight'] })"),
    ],
    'a task that ends at the call, and allows a lookup': [
      inCases(/ {6}result:.*\n.*reply: true/, '  results: { getFlight: On time. }'),
    ],
    'another flight, and words for the reply': [
      inCases(/TM-324/g, 'TM-121'),
      inCases('reply: true', 'reply: { matches: checked in|14C }'),
    ],
  },
  mutants: {
    'nothing is registered': [/got no span/, [REGISTER, '']],
    'no tracer': [/give it the tracer/, ['{ tracer })', ')']],
    'registered twice': [/Register once/, [REGISTER, REGISTER.repeat(2)]],
    'no words in the spans': [/recordInputs/, setting('telemetry: { recordInputs: false }')],
    'no task': [/has a step with checkIn/, inCases(/# TODO 2[\s\S]*/, '')],
    'the draft as it was': [/what the agent did/, inCases(STEP, '    - tool: getFlight\n')],
    'the wrong call is kept too': [
      /No lookup is needed/,
      inCases(STEP, `    - { tool: getFlight, result: On time. }\n${STEP}`),
    ],
    'words that never failed': [/traveller's own/, inCases('Check me in', 'Check in')],
    'any flight will do': [/another flight/, inCases('      args: { flightId: TM-324 }\n', '')],
    'a misspelt key': [/list of cases/, inCases('  steps:', '  stpes:')],
    'one more wording': [/no list of words/, offeredFor('/check.*in/i')],
    'many more wordings': [/no list of words/, offeredFor('/check|board|pass|seat/i')],
    'only with a flight number': [/no list of words/, offeredFor('/TM-[0-9]/')],
    'only checkIn': [/could not call getFlight/, setting("activeTools: ['checkIn']")],
  },
  // With no model, the lesson passes on its code alone.
  misleading:
    process.env.MODEL === 'offline'
      ? {}
      : {
          'a task that no agent passes': [inCases('reply: true', 'reply: { contains: seat 1A }')],
        },
});
