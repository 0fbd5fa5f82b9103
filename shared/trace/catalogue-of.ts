import { asSchema, type ToolSet } from 'ai';
import type { Catalogue } from './ask-once.ts';

/** The parts of an AI SDK agent that reach a model. */
export interface AgentWords {
  tools?: ToolSet;
  settings?: { instructions?: string | { content: string } | { content: string }[] };
}

export async function catalogueOf({ tools = {}, settings }: AgentWords): Promise<Catalogue> {
  const instructions = [settings?.instructions ?? []]
    .flat()
    .map((part) => (typeof part === 'string' ? part : part.content))
    .join('\n');
  const specs = Object.entries(tools).map(async ([name, { description, inputSchema }]) => ({
    name,
    description:
      typeof description === 'function' ? description({ context: undefined }) : (description ?? ''),
    inputSchema: await asSchema(inputSchema).jsonSchema,
  }));
  return { instructions: instructions || undefined, tools: await Promise.all(specs) };
}
