import type { Connection } from '../model/connection.ts';
import type { ToolSpec } from '../model/request.ts';
import { labelOf } from './compare.ts';
import { type CaseOptions, type CaseResult, runCase, type TestedTools } from './old-run.ts';
import { missesTool, routesOf, showsPick } from './summary.ts';

const MOST_MISROUTES = 5;
const MOST_SENTENCES = 8;

type Misroute = Omit<CaseResult, 'decision'> & {
  rivals?: (string | null)[];
};

interface Experiment {
  kind: 'hide-names' | 'blank' | 'drop-sentence' | 'reorder';
  /** What was changed, as an instruction. */
  change: string;
  tools: ToolSpec[];
}

export interface Trial extends Omit<Experiment, 'tools'> {
  got: string | null;
  /** An `unusable` reply says nothing of the wording. */
  effect: 'fixes' | 'moves' | 'same' | 'unusable';
}

export interface Explanation extends Pick<Misroute, 'request' | 'expected' | 'got'> {
  trials: Trial[];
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

/** The tool that a reply should have called, and the one that it called instead or besides. */
function turnOf(result: Misroute): Pick<Misroute, 'expected' | 'got'> {
  const { expected, got, outcome } = result;
  if (outcome.kind === 'extra-call') return { expected, got: outcome.blames ?? got };
  const lost = routesOf(result).find((route) => route.got !== route.wanted);
  return lost ? { expected: lost.wanted, got: lost.got } : { expected, got };
}

function isAstray(result: Misroute): boolean {
  return missesTool(result) || result.outcome.kind === 'extra-call';
}

/** Each experiment changes one thing, so a pick that moves has one cause. */
function experimentsFor(tools: ToolSpec[], misroute: Misroute): Experiment[] {
  const { expected, got } = turnOf(misroute);
  const { rivals = [] } = misroute;
  const named = (name?: string | null): ToolSpec | undefined =>
    tools.find((tool) => tool.name === name);
  const suspects = new Set([got, ...rivals, expected].flatMap((name) => named(name) ?? []));
  return [
    { kind: 'hide-names', change: 'hide the names', tools },
    ...[...suspects].flatMap((tool) => rewordings(tools, tool)),
    ...reorderings(tools, named(expected)),
  ];
}

/** One misroute for each pair of tools comes first: a second usually has the same cause. */
export function misroutesToExplain<Result extends Misroute>(results: Result[]): Result[] {
  // No experiment on the model can bring back a tool that the search left out.
  const misroutes = results.filter(
    (each) => isAstray(each) && each.outcome.kind !== 'not-shortlisted',
  );
  const pairOf = (each: Misroute): string => JSON.stringify(turnOf(each));
  const oneOfEach = new Map(misroutes.toReversed().map((each) => [pairOf(each), each]));
  const firsts = misroutes.filter((each) => oneOfEach.get(pairOf(each)) === each);
  return [...new Set([...firsts, ...misroutes])].slice(0, MOST_MISROUTES);
}

export async function explainMisroute(
  connection: Connection,
  tested: TestedTools,
  misroute: Misroute,
  { onTrial, ...options }: CaseOptions & { onTrial?: (number: number, of: number) => void } = {},
): Promise<Explanation> {
  const { request, history } = misroute;
  const turn = turnOf(misroute);
  const trials: Trial[] = [];
  const experiments = experimentsFor(tested.tools, misroute).filter(
    ({ kind }) => kind !== 'hide-names' || !options.hideNames,
  );
  for (const { kind, change, tools } of experiments) {
    onTrial?.(trials.length + 1, experiments.length);
    const hideNames = options.hideNames || kind === 'hide-names';
    const result = await runCase(
      connection,
      { ...tested, tools },
      { request, history, ...labelOf(misroute) },
      { ...options, hideNames, odds: false },
    );
    const { got } = turnOf(result);
    const move = !isAstray(result) ? 'fixes' : got === turn.got ? 'same' : 'moves';
    trials.push({ kind, change, got, effect: showsPick(result) ? move : 'unusable' });
  }
  return { request, ...turn, trials };
}
