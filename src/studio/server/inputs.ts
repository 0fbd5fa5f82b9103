// What the page may send about tools and requests.
import type { JSONSchema7 } from '@ai-sdk/provider';
import { z } from 'zod';
import { isRecord } from '../../base/json.ts';
import type { HistoryMessage, TaskStep } from '../../cases/case.ts';
import type { LabTool } from '../../tools/load-tools.ts';
import { MAX_REQUESTS, MAX_TOOLS } from './project.ts';

const values = z.record(z.string(), z.unknown()).optional();
const toolName = z.string().nullable();

export const caseList = z
  .array(
    z.object({
      request: z.string(),
      history: z.array(z.custom<HistoryMessage>(isRecord)).optional(),
      tool: z.union([toolName, z.array(toolName)]).optional(),
      args: values,
      calls: z.array(z.object({ tool: z.string(), args: values })).optional(),
      ask: z.boolean().optional(),
      steps: z.array(z.custom<TaskStep>(isRecord)).optional(),
      never: z.array(z.string()).optional(),
      results: values,
      kept: values,
    }),
  )
  .max(MAX_REQUESTS);

const tool = z.object({
  name: z.string(),
  description: z.string(),
  inputSchema: z.custom<JSONSchema7>(isRecord),
  annotations: z.custom<LabTool['annotations']>(isRecord).optional(),
  strict: z.boolean().optional(),
});

export const catalogue = z.object({
  instructions: z.string().optional(),
  tools: z.array(tool).max(MAX_TOOLS),
});

export const bench = z.object({
  /** Whose agent's settings, schemas and judge apply. */
  subject: z.string().optional(),
  catalogue,
  cases: caseList,
  hideNames: z.boolean(),
});

export type BenchInput = z.infer<typeof bench>;

export const rewordings = z.array(z.object({ tool: z.string().optional(), text: z.string() }));
