import { isPlumbingFault } from '../judge/outcome.ts';
import type { Connection } from '../model/connection.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Catalogue } from '../trace/ask-once.ts';
import { type CaseOptions, type CaseResult, runCase } from './run-cases.ts';

const MOST_MISROUTES = 5;
const MOST_SENTENCES = 8;

type Misroute = Pick<CaseResult, 'request' | 'expected' | 'got' | 'outcome'> & {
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
  /** `unusable` is a plumbing fault, which says nothing of the wording. */
  effect: 'fixes' | 'moves' | 'same' | 'unusable';
}

export interface Explanation extends Omit<Misroute, 'outcome' | 'rivals'> {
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

/** Each experiment changes one thing, so a pick that moves has one cause. */
function experimentsFor(tools: ToolSpec[], { expected, got, rivals = [] }: Misroute): Experiment[] {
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
  const misroutes = results.filter(
    ({ expected, got, outcome }) => expected !== got && !isPlumbingFault(outcome.kind),
  );
  const pairOf = ({ expected, got }: Misroute): string => JSON.stringify([expected, got]);
  const oneOfEach = new Map(misroutes.toReversed().map((each) => [pairOf(each), each]));
  const firsts = misroutes.filter((each) => oneOfEach.get(pairOf(each)) === each);
  return [...new Set([...firsts, ...misroutes])].slice(0, MOST_MISROUTES);
}

export async function explainMisroute(
  connection: Connection,
  { instructions, tools: original }: Catalogue,
  misroute: Misroute,
  { onTrial, ...options }: CaseOptions & { onTrial?: (number: number, of: number) => void } = {},
): Promise<Explanation> {
  const { request, expected } = misroute;
  const trials: Trial[] = [];
  const experiments = experimentsFor(original, misroute).filter(
    ({ kind }) => kind !== 'hide-names' || !options.hideNames,
  );
  for (const { kind, change, tools } of experiments) {
    onTrial?.(trials.length + 1, experiments.length);
    const hideNames = options.hideNames || kind === 'hide-names';
    const { got, outcome } = await runCase(
      connection,
      { instructions, tools },
      { request, tool: expected },
      { ...options, hideNames, odds: false },
    );
    const move = got === expected ? 'fixes' : got === misroute.got ? 'same' : 'moves';
    trials.push({ kind, change, got, effect: isPlumbingFault(outcome.kind) ? 'unusable' : move });
  }
  return { request, expected, got: misroute.got, trials };
}
