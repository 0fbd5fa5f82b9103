import {
  asSchema,
  type FlexibleSchema,
  type JSONSchema7,
  type LanguageModel,
  type ToolSet,
} from 'ai';
import { InputError, messageOf } from '../base/errors.ts';
import type { Catalogue } from './ask-once.ts';

/** The parts of an AI SDK agent that reach a model. */
export interface AgentWords {
  tools?: ToolSet;
  settings?: {
    instructions?: string | { content: string } | { content: string }[];
    model?: LanguageModel;
    activeTools?: readonly PropertyKey[];
    toolsContext?: Record<string, unknown>;
  };
}

async function jsonSchemaOf(name: string, schema: FlexibleSchema): Promise<JSONSchema7> {
  try {
    return await asSchema(schema).jsonSchema;
  } catch (error) {
    throw new InputError(
      `The input of ${name} cannot be put into JSON Schema (${messageOf(error)}).`,
      'Wrap the parameters in z.object(), and use only what JSON can hold. Take a date as a string, for example.',
    );
  }
}

export async function catalogueOf({ tools = {}, settings }: AgentWords): Promise<Catalogue> {
  const instructions = [settings?.instructions ?? []]
    .flat()
    .map((part) => (typeof part === 'string' ? part : part.content))
    .join('\n');
  const active = Object.entries(tools).filter(
    ([name]) => settings?.activeTools?.includes(name) ?? true,
  );
  const specs = active.map(async ([name, { description, inputSchema }]) => ({
    name,
    description:
      typeof description === 'function'
        ? description({ context: settings?.toolsContext?.[name] })
        : (description ?? ''),
    inputSchema: await jsonSchemaOf(name, inputSchema),
  }));
  return { instructions: instructions || undefined, tools: await Promise.all(specs) };
}
