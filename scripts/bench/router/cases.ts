import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../src/base/errors.ts';
import { readText } from '../../../src/base/files/read-text.ts';
import { createRouter, RouterError, type RouterTool } from '../../../src/router/index.ts';

export const toolsSchema = z
  .array(
    z.object({
      name: z.string(),
      description: z.string().optional(),
      inputSchema: z.unknown().optional(),
      annotations: z
        .object({ readOnlyHint: z.boolean(), destructiveHint: z.boolean() })
        .partial()
        .optional(),
    }),
  )
  .min(1);

const caseSchema = z.object({
  request: z.string(),
  tools: toolsSchema,
  expect: z.object({
    tool: z.string().nullable(),
    args: z.record(z.string(), z.array(z.unknown())).optional(),
  }),
});

export type Case = z.infer<typeof caseSchema>;
export type Cases = Record<'select' | 'refuse' | 'arguments', Case[]>;

export const MOST_MEGABYTES = 50;
export const SEE_THE_FORMAT = 'docs/router.md gives the format.';

export function readBenchCases(folder: string): Cases {
  const read = (set: keyof Cases): Case[] => readFile(join(folder, `${set}.jsonl`));
  return { select: read('select'), refuse: read('refuse'), arguments: read('arguments') };
}

function readFile(file: string): Case[] {
  const cases = readText(file, MOST_MEGABYTES)
    .split('\n')
    .flatMap((line, at) => (line.trim() ? readLine(line, `${file}, line ${at + 1}`) : []));
  if (cases.length === 0) throw new InputError(`${file} has no cases.`, SEE_THE_FORMAT);
  return cases;
}

function readLine(line: string, where: string): Case {
  try {
    const parsed = caseSchema.parse(JSON.parse(line));
    createRouter(parsed.tools);
    return parsed;
  } catch (error) {
    if (error instanceof z.ZodError)
      throw new InputError(`${where} is not a case:\n${z.prettifyError(error)}`, SEE_THE_FORMAT);
    if (error instanceof SyntaxError || error instanceof RouterError)
      throw new InputError(`${where}: ${error.message}`, SEE_THE_FORMAT);
    throw error;
  }
}

/** One tool of each name, those that `select` expects first. Hashing makes the order arbitrary but fixed. */
export function pooledTools(cases: Cases, size: number): RouterTool[] {
  const expected = cases.select.flatMap(({ tools, expect }) =>
    tools.filter(({ name }) => name === expect.tool),
  );
  const all = Object.values(cases).flatMap((set) => set.flatMap(({ tools }) => tools));
  const pool = new Map<string, RouterTool>();
  for (const tool of [...inHashOrder(expected), ...inHashOrder(all)]) {
    if (!pool.has(tool.name)) pool.set(tool.name, tool);
  }
  return [...pool.values()].slice(0, size);
}

function inHashOrder(tools: RouterTool[]): RouterTool[] {
  return tools
    .map((tool) => ({ tool, hash: createHash('sha256').update(tool.name).digest('hex') }))
    .sort((a, b) => Number(a.hash > b.hash) - Number(a.hash < b.hash))
    .map(({ tool }) => tool);
}
