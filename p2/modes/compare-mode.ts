import { EXIT, ModelError } from '../../src/base/errors.ts';
import { asText } from '../../src/base/json.ts';
import { count } from '../../src/base/phrases.ts';
import { cacheFolder } from '../../src/course/check/submission.ts';
import type { Mode } from '../../src/course/lesson.ts';
import { isPass, isPlumbingFault } from '../../src/judge/outcome.ts';
import { labPlayer } from '../../src/lab/play/player.ts';
import { type CaseResult, runCases, type Sample } from '../../src/lab/run-cases.ts';
import { withCache } from '../../src/model/cache.ts';
import { offline } from '../../src/model/offline.ts';
import { type AgentWords, catalogueOf } from '../../src/trace/catalogue-of.ts';
import { note, print, startSpinner } from '../../src/views/terminal/output.ts';
import { color, labelled, paragraph, sideBySide } from '../../src/views/terminal/text.ts';
import { PARAPHRASES, PRACTICE } from '../checks/practice.ts';

const CASES = [...PRACTICE, ...PARAPHRASES];
const WHAT_IS_JUDGED =
  "A tick means the right tool, with arguments that fit its schema and the values that the request spells out. Read the other dates yourself: the router has a clock, and the model is not told today's date.";

function describe(result: Sample): string {
  const { trace, outcome } = result;
  const { decision, toolCalls = [] } = trace.steps[0] ?? {};
  const { name: got, input: args } = toolCalls[0] ?? {};
  const noCall = isPlumbingFault(outcome.kind) ? outcome.kind : (decision?.status ?? 'no tool');
  const call = `${got} ${asText(args)}`;
  return `${isPass(result) ? '✓' : '✗'} ${got ? call : noCall}`;
}

function scoreOf(results: CaseResult[]): string[] {
  const right = (some: CaseResult[]): string => `${some.filter(isPass).length} of ${some.length}`;
  const practice = results.slice(0, PRACTICE.length);
  return [
    `Should reach a tool: ${right(practice.filter((result) => result.case.tool))}`,
    `Should be refused:   ${right(practice.filter((result) => !result.case.tool))}`,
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
  const catalogue = await catalogueOf(answerer as AgentWords);
  const router = offline();
  const routed = await runCases(CASES, labPlayer(router, catalogue));

  note(`${count(CASES.length, 'model call')}, and no tool runs. Replies are cached.`);
  print(labelled('Left', router.source.label), labelled('Right', live.source.label), '');
  const spinner = startSpinner(`Waiting for ${live.source.id}`);
  const modelled = await runCases(CASES, labPlayer(withCache(live, cacheFolder), catalogue), {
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
