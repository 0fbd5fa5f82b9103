import {
  type AgentModule,
  asText,
  catalogueOf,
  color,
  count,
  EXIT,
  isPass,
  isPlumbingFault,
  labelled,
  type Mode,
  ModelError,
  note,
  paragraph,
  print,
  putCases,
  router,
  type Sample,
  sideBySide,
  startSpinner,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { PARAPHRASES, PRACTICE } from '../checks/practice.ts';

const CASES = [...PRACTICE, ...PARAPHRASES];
const WHAT_IS_JUDGED =
  "A tick means the right tool, with arguments that fit its schema and the values that the request spells out. Read the other dates yourself: the router has a clock, and the model is not told today's date.";

function describe(sample: Sample): string {
  const { trace, outcome } = sample;
  const calls = toolCallsOf(trace).map(({ name, input }) => `${name} ${asText(input)}`);
  const noCall = isPlumbingFault(outcome.kind)
    ? outcome.kind
    : (trace.steps[0]?.decision?.status ?? 'no tool');
  return `${isPass(sample) ? '✓' : '✗'} ${calls.join(' and ') || noCall}`;
}

function scoreOf(results: Sample[]): string[] {
  const right = (some: Sample[]): string => `${some.filter(isPass).length} of ${some.length}`;
  const practice = results.slice(0, PRACTICE.length);
  return [
    `Should reach a tool: ${right(practice.filter((each) => each.case.tool))}`,
    `Should be refused:   ${right(practice.filter((each) => !each.case.tool))}`,
    `In other words:      ${right(results.slice(PRACTICE.length))}`,
  ];
}

/** `--compare`: the same tools and requests, on the router and on a language model. */
export const compareMode: Mode['run'] = async ({ answerer, connect }) => {
  const live = await connect();
  if (live.source.kind === 'offline') {
    throw new ModelError(
      '--compare needs a language model to set beside the router.',
      live.source.note ?? 'Choose one with the MODEL setting. To see how: npm run doctor',
    );
  }
  const catalogue = await catalogueOf(answerer as AgentModule['agent']);
  const offline = (await router()).offline();
  const routed = await putCases(offline, catalogue, CASES);

  note(`${count(CASES.length, 'model call')}, and no tool runs. Replies are cached.`);
  print(labelled('Left', offline.source.label), labelled('Right', live.source.label), '');
  const spinner = startSpinner(`Waiting for ${live.source.id}`);
  const modelled = await putCases(live, catalogue, CASES, {
    onSample(result, index) {
      const left = routed.slice(index, index + 1).map(describe);
      print(
        paragraph(result.case.request, { paint: color.bold }),
        sideBySide(left, [describe(result)]),
      );
    },
  }).finally(spinner.stop);
  print('', color.bold('Right answers'), sideBySide(scoreOf(routed), scoreOf(modelled)));
  print('', paragraph(WHAT_IS_JUDGED, { paint: color.dim }));
  return EXIT.done;
};
