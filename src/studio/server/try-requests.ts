import type { JSONSchema7 } from '@ai-sdk/provider';
import { z } from 'zod';
import { isRecord } from '../../base/json.ts';
import { FILE_LIMITS } from '../../lab/limits.ts';
import type { LabTool } from '../../lab/load-tools.ts';
import { type CaseResult, runCases } from '../../lab/run-cases.ts';
import type { Connection } from '../../model/connection.ts';
import { withRealNames } from '../../model/hide-names.ts';
import { offline } from '../../model/offline.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { Decision } from '../../router/index.ts';
import type { EndpointCall } from './endpoint.ts';
import { MAX_REQUESTS, MAX_TOOLS } from './project.ts';

const TOOLS_RANKED = 4;

export const caseList = z
  .array(
    z.object({
      request: z.string().max(FILE_LIMITS.requestLength),
      tool: z.string().nullable(),
      args: z.record(z.string(), z.unknown()).optional(),
    }),
  )
  .max(MAX_REQUESTS);

const tool = z.object({
  name: z.string(),
  description: z.string(),
  inputSchema: z.custom<JSONSchema7>(isRecord),
  annotations: z.custom<LabTool['annotations']>(isRecord).optional(),
});

export const trial = z.object({
  catalogue: z.object({ instructions: z.string().optional(), tools: z.array(tool).max(MAX_TOOLS) }),
  cases: caseList,
  hideNames: z.boolean(),
});

export type RoutingJob = z.infer<typeof trial>;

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
export function createRouting(): (trial: RoutingJob) => Promise<CaseResult[]> {
  const router = offline();
  let last: RoutingJob['catalogue'] | undefined;

  return async ({ catalogue, cases, hideNames }) => {
    // The page sends its rows in batches. Given the very same tools, the router keeps its index.
    if (!last || JSON.stringify(last) !== JSON.stringify(catalogue)) last = catalogue;
    const hidden = hideNames ? catalogue.tools : [];
    const results = await runCases(router, last, cases, { hideNames });
    return results.map((result) => ({
      ...result,
      decision: result.decision && forThePage(result.decision, hidden),
    }));
  };
}

export async function askModel(
  connection: Connection,
  { catalogue, cases, hideNames }: RoutingJob,
  { emit, signal }: EndpointCall<{ result: CaseResult; index: number }>,
): Promise<void> {
  await runCases(connection, catalogue, cases, {
    hideNames,
    signal,
    odds: true,
    onResult: (result, index) => emit({ result, index }),
  });
}
