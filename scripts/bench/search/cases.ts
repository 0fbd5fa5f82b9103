import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../src/base/errors.ts';
import { readText } from '../../../src/base/files/read-text.ts';
import { tryParseJson } from '../../../src/base/json.ts';
import type { SearchTool } from '../../../src/search/index.ts';

export interface SearchCase {
  request: string;
  tool: string;
}

export interface SearchCases {
  tools: SearchTool[];
  /** A search may be given these as examples. */
  known: SearchCase[];
  /** Only these are scored. */
  unseen: SearchCase[];
}

const MOST_MEGABYTES = 50;
const FORMAT_FIX = 'docs/search.md gives the format.';

const toolList = z.array(z.object({ name: z.string().min(1), description: z.string().optional() }));

function parsed<T>(schema: z.ZodType<T>, text: string, where: string): T {
  const value = tryParseJson(text);
  if (value === undefined) throw new InputError(`${where} is not JSON.`, FORMAT_FIX);
  const { data, error } = schema.safeParse(value);
  if (error) throw new InputError(`${where}:\n${z.prettifyError(error)}`, FORMAT_FIX);
  return data;
}

export function readSearchCases(folder: string): SearchCases {
  const toolsFile = join(folder, 'tools.json');
  const tools = parsed(toolList.min(1), readText(toolsFile, MOST_MEGABYTES), toolsFile);
  const tool = z.enum(
    tools.map(({ name }) => name),
    'tools.json has no tool of this name',
  );
  const searchCase = z.object({ request: z.string().trim().min(1), tool });

  function casesIn(name: string): SearchCase[] {
    const file = join(folder, name);
    const cases = readText(file, MOST_MEGABYTES)
      .split('\n')
      .flatMap((line, at) => (line.trim() ? parsed(searchCase, line, `${file}:${at + 1}`) : []));
    if (cases.length === 0) throw new InputError(`${file} has no cases.`, FORMAT_FIX);
    return cases;
  }
  return { tools, known: casesIn('known.jsonl'), unseen: casesIn('unseen.jsonl') };
}
