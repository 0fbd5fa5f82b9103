import { asSchema, type FlexibleSchema, type Schema } from 'ai';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { messageOf } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import type { Validator } from './lab-tool.ts';

/** What Standard Schema, and so zod, says of one fault. */
interface Issue {
  message: string;
  path?: (PropertyKey | { key: PropertyKey })[];
}

const MOST_ISSUES = 3;

function isCode(value: unknown): value is FlexibleSchema {
  if (typeof value === 'function') return true;
  if (!isRecord(value)) return false;
  // What z.toJSONSchema returns is plain JSON, though it bears zod's mark.
  if (Object(value['~standard']).vendor === 'zod') return '_zod' in value || '_def' in value;
  return '~standard' in value || Symbol.for('vercel.ai.schema') in value;
}

/** MCP's own SDK also takes the bare fields of an object: `{ city: z.string() }`. */
function objectOfFields(value: unknown): FlexibleSchema | undefined {
  const fields = isRecord(value) ? Object.values(value) : [];
  if (fields.length === 0 || !fields.every(isCode)) return undefined;
  return fields.some((field) => '_zod' in field)
    ? z.object(value as z.ZodRawShape)
    : z3.object(value as z3.ZodRawShape);
}

function describeFailure(error: Error): string {
  const issues: unknown = 'issues' in error ? error.issues : error.cause;
  if (!Array.isArray(issues)) return messageOf(error);
  const described = (issues as Issue[]).slice(0, MOST_ISSUES).map(({ message, path = [] }) => {
    const keys = path.map((part) => String(typeof part === 'object' ? part.key : part));
    return `${keys.join('.') || 'the input'}: ${message}`;
  });
  return described.join('; ');
}

function validatorOf({ validate }: Schema): Validator | undefined {
  if (!validate) return undefined;
  return async (input) => {
    try {
      const result = await validate(input);
      return result.success ? undefined : describeFailure(result.error);
    } catch (error) {
      // The AI SDK refuses the call in this case too.
      return `the schema threw: ${messageOf(error)}`;
    }
  };
}

/** A schema as a model is sent it, and its own check if it has one. Plain JSON passes through. */
export async function readSchema(
  value: unknown,
): Promise<{ json: unknown; validator?: Validator }> {
  const code = isCode(value) ? value : objectOfFields(value);
  if (!code) return { json: value };
  const schema = asSchema(code);
  return { json: await schema.jsonSchema, validator: validatorOf(schema) };
}
