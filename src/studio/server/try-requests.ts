import { setImmediate } from 'node:timers/promises';
import { wrapLanguageModel } from 'ai';
import { ModelError } from '../../base/errors.ts';
import type { Case } from '../../cases/case.ts';
import type { Lesson } from '../../course/lesson.ts';
import { type CaseResult, runCase, runCases, type TestedTools } from '../../lab/old-run.ts';
import { hasVerdict } from '../../lab/summary.ts';
import { withCache } from '../../model/cache.ts';
import type { Connection } from '../../model/connection.ts';
import { withRealNames } from '../../model/hide-names.ts';
import { offline } from '../../model/offline.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { Decision } from '../../router/index.ts';
import type { EndpointCall } from './endpoint.ts';

const TOOLS_RANKED = 4;

export interface BenchRun extends Pick<Lesson, 'judgeRouting'> {
  tested: TestedTools;
  cases: Case[];
  hideNames: boolean;
}

export interface RowResult {
  result: CaseResult;
  index: number;
}

/** Only the best few tools' evidence, and under the names that the page knows them by. */
function forThePage(decision: Decision, hidden: ToolSpec[]): Decision {
  const real = (text: string): string => withRealNames(text, hidden);
  const ranking = decision.ranking.slice(0, TOOLS_RANKED).filter(({ score }) => score > 0);
  const words = decision.evidence.words.filter(({ tool }) => ranking.some((r) => r.tool === tool));
  return {
    ...decision,
    tool: decision.tool && real(decision.tool),
    closest: decision.closest && real(decision.closest),
    tied: decision.tied.map(real),
    reason: real(decision.reason),
    ranking: ranking.map((each) => ({ ...each, tool: real(each.tool) })),
    evidence: {
      ...decision.evidence,
      words: words.map((each) => ({ ...each, tool: real(each.tool) })),
    },
  };
}

/** Returns a function that runs requests on the offline router. */
export function createRouting(): (trial: BenchRun) => Promise<CaseResult[]> {
  const router = offline();
  let tools: ToolSpec[] = [];

  return async ({ tested, cases, hideNames, judgeRouting }) => {
    // The page sends its rows in batches. Given the very same tools, the router keeps its index.
    if (JSON.stringify(tools) !== JSON.stringify(tested.tools)) tools = tested.tools;
    const results = await runCases(router, { ...tested, tools }, cases, { hideNames });
    return results.map((result) => {
      if (!result.decision) return result;
      const { request, expected: tool, expectedArgs: args, outcome: usual } = result;
      const decision = forThePage(result.decision, hideNames ? tools : []);
      const own = hasVerdict(result) && judgeRouting?.(decision, usual, { request, tool, args });
      return { ...result, decision, outcome: own || usual };
    });
  };
}

export async function askModel(
  connection: Connection,
  { tested, cases, hideNames }: BenchRun,
  { emit, signal }: EndpointCall<RowResult>,
): Promise<void> {
  await runCases(connection, tested, cases, {
    hideNames,
    signal,
    odds: true,
    onResult: (result, index) => emit({ result, index }),
  });
}

/** The results that the cache holds. The model itself is never reached. */
export async function recallResults(
  connection: Connection,
  cacheFolder: string,
  { tested, cases, hideNames }: BenchRun,
  { emit, signal }: EndpointCall<RowResult>,
): Promise<void> {
  const notCached = new ModelError('The reply is not in the cache.', 'Ask the model.');
  const wrapGenerate = (): Promise<never> => Promise.reject(notCached);
  const model = wrapLanguageModel({ model: connection.model, middleware: { wrapGenerate } });
  const cacheAlone = withCache({ ...connection, model }, cacheFolder);
  for (const [index, each] of cases.entries()) {
    try {
      const result = await runCase(cacheAlone, tested, each, { hideNames, signal, odds: true });
      if (result.cached) emit({ result, index });
    } catch (error) {
      if (error !== notCached) throw error;
    }
    // Nothing above waits for I/O, so keystrokes would otherwise wait for the whole list.
    await setImmediate();
  }
}
