import pLimit from 'p-limit';
import { UserError } from '../../base/errors.ts';
import { titleOf } from '../../cases/history.ts';
import { routerLeanings } from '../../judge/calls.ts';
import { judgeCase } from '../../judge/judge.ts';
import type { Route } from '../../judge/outcome.ts';
import type { Connection } from '../../model/connection.ts';
import { callOptionsOf, type ModelRequest, type ToolSpec } from '../../model/request.ts';
import { recordSteps } from '../../trace/record-steps.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Explanation } from '../report.ts';
import { showsPick } from '../reports/summary.ts';
import type { CaseResult, LoopOptions } from '../run-cases.ts';
import { withoutOdds } from './odds.ts';

const MOST_MISROUTES = 5;
const MOST_SENTENCES = 8;

/** A case that went to the wrong tool, at the reply where it did. */
interface Misroute {
  result: CaseResult;
  route: Route;
  request: ModelRequest;
}

type WhyOptions = LoopOptions & { onStage?: (label: string) => void };

interface Experiment {
  kind: 'hide-names' | 'blank' | 'drop-sentence' | 'reorder';
  /** What was changed, as an instruction. */
  change: string;
  tools: ToolSpec[];
}

function sentencesOf(text: string): string[] {
  const segments = new Intl.Segmenter('en', { granularity: 'sentence' }).segment(text);
  return Array.from(segments, ({ segment }) => segment).filter((sentence) => sentence.trim());
}

function rewordings(tools: ToolSpec[], tool: ToolSpec): Experiment[] {
  const describedAs = (description: string): ToolSpec[] =>
    tools.map((each) => (each === tool ? { ...tool, description } : each));
  const sentences = sentencesOf(tool.description);
  if (sentences.length === 0) return [];
  const drops = sentences.slice(0, MOST_SENTENCES).map(
    (sentence, index): Experiment => ({
      kind: 'drop-sentence',
      change: `drop from ${tool.name}: "${sentence.trim()}"`,
      tools: describedAs(sentences.toSpliced(index, 1).join('').trim()),
    }),
  );
  return [
    { kind: 'blank', change: `blank the description of ${tool.name}`, tools: describedAs('') },
    ...(sentences.length > 1 ? drops : []),
  ];
}

function reorderings(tools: ToolSpec[], wanted?: ToolSpec): Experiment[] {
  const others = tools.filter((tool) => tool !== wanted);
  const orders: [string, ToolSpec[]][] = wanted
    ? [
        [`put ${wanted.name} first`, [wanted, ...others]],
        [`put ${wanted.name} last`, [...others, wanted]],
      ]
    : [['reverse the order of the tools', tools.toReversed()]];
  return orders
    .filter(([, order]) => order.some((tool, index) => tool !== tools[index]))
    .map(([change, order]) => ({ kind: 'reorder', change, tools: order }));
}

/** Each experiment changes one thing, so a pick that moves has one cause. */
function experimentsFor({ result: { trace }, route, request: { tools } }: Misroute): Experiment[] {
  const named = (name: string | null): ToolSpec | undefined =>
    tools.find((tool) => tool.name === name);
  const rivals = routerLeanings(trace).slice(0, 2);
  const suspects = new Set(
    [route.got, ...rivals, route.wanted].flatMap((name) => named(name) ?? []),
  );
  const hiding: Experiment = { kind: 'hide-names', change: 'hide the names', tools };
  return [
    ...(trace.namesHidden ? [] : [hiding]),
    ...[...suspects].flatMap((tool) => rewordings(tools, tool)),
    ...reorderings(tools, named(route.wanted)),
  ];
}

/** One misroute for each pair of tools comes first: a second usually has the same cause. */
function misroutesIn(results: CaseResult[]): Misroute[] {
  const misroutes = results.flatMap((result): Misroute[] => {
    const { route, reply = 0 } = result.outcome;
    const request = result.trace.steps[reply]?.request;
    // No rewording can bring back a tool that was not offered.
    const wasOffered = !route?.wanted || request?.tools.some(({ name }) => name === route.wanted);
    return route && request && wasOffered ? [{ result, route, request: withoutOdds(request) }] : [];
  });
  const pairOf = ({ route }: Misroute): string => JSON.stringify(route);
  const oneOfEach = new Map(misroutes.toReversed().map((each) => [pairOf(each), each]));
  const firsts = misroutes.filter((each) => oneOfEach.get(pairOf(each)) === each);
  return [...new Set([...firsts, ...misroutes])].slice(0, MOST_MISROUTES);
}

/** The trace as it was up to the wrong reply, and then the reply to the changed request. */
async function traceWith(
  connection: Connection,
  { result, request }: Misroute,
  { kind, tools }: Experiment,
  signal?: AbortSignal,
): Promise<Trace> {
  const { question, namesHidden, steps, turns } = result.trace;
  const { reply = 0 } = result.outcome;
  const hideNames = namesHidden || kind === 'hide-names';
  const recorder = recordSteps(connection, { question, hideNames, wholeResults: true });
  try {
    await recorder.model.doGenerate({
      ...callOptionsOf({ ...request, tools }),
      abortSignal: signal,
    });
  } catch (error) {
    // The recorder knows which errors belong in the trace and which end everything.
    if (!(error instanceof UserError)) throw error;
  }
  const asked = recorder.finish();
  return {
    ...asked,
    steps: [...steps.slice(0, reply), ...asked.steps],
    turns: turns?.filter(({ firstStep }) => firstStep <= reply),
  };
}

async function explain(
  connection: Connection,
  misroute: Misroute,
  label: string,
  options: WhyOptions,
): Promise<Explanation> {
  const { result, route } = misroute;
  const experiments = experimentsFor(misroute);
  const trials: Explanation['trials'] = [];
  for (const experiment of experiments) {
    options.onStage?.(`${label}, experiment ${trials.length + 1} of ${experiments.length}`);
    const trace = await traceWith(connection, misroute, experiment, options.signal);
    const outcome = judgeCase(result.case, trace, options);
    const got = outcome.route
      ? outcome.route.got
      : (trace.steps.at(-1)?.toolCalls[0]?.name ?? null);
    const move = !outcome.route ? 'fixes' : got === route.got ? 'same' : 'moves';
    const { kind, change } = experiment;
    trials.push({ kind, change, got, effect: showsPick({ outcome }) ? move : 'unusable' });
  }
  const step = result.outcome.step === undefined ? undefined : result.outcome.step + 1;
  return { request: titleOf(result.case), step, expected: route.wanted, got: route.got, trials };
}

/** Asks again at each wrong reply, with one thing changed at a time. */
export function explainMisroutes(
  connection: Connection,
  results: CaseResult[],
  options: WhyOptions,
): Promise<Explanation[]> {
  const misroutes = misroutesIn(results);
  return pLimit(options.concurrency ?? 1).map(misroutes, (misroute, at) =>
    explain(connection, misroute, `Misroute ${at + 1} of ${misroutes.length}`, options),
  );
}
