import { createRequire } from 'node:module';
import type { ErrorObject, ValidateFunction } from 'ajv';
import { isRecord } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import { resolveRefs, schemasIn } from './resolve-refs.ts';

type Slip = Pick<Finding, 'parameter' | 'mend'> & { what: string };

const META_SCHEMA = 'https://json-schema.org/draft/2020-12/schema';
/** By keyword, where the validator's words alone would not show what to write. */
const MENDS = new Map([
  ['required', 'List the names of the required properties on their object: "required": ["city"].'],
  ['items', 'Give "items" one schema. In place of a tuple, use an object with named properties.'],
  ['exclusiveMinimum', 'Give it the bound itself, in place of "minimum".'],
  ['exclusiveMaximum', 'Give it the bound itself, in place of "maximum".'],
]);

let fitsMetaSchema: ValidateFunction | undefined;

/** Ajv is slow to load, so only a command that lints pays for it. */
function metaSchemaErrors(schema: unknown): ErrorObject[] {
  if (!fitsMetaSchema) {
    const require = createRequire(import.meta.url);
    const { Ajv2020 }: typeof import('ajv/dist/2020.js') = require('ajv/dist/2020.js');
    const ajv = new Ajv2020({ allErrors: true, verbose: true });
    fitsMetaSchema = ajv.getSchema(META_SCHEMA) as ValidateFunction;
  }
  return fitsMetaSchema(schema) ? [] : (fitsMetaSchema.errors ?? []);
}

function slipOf({ instancePath, data, message, params }: ErrorObject): Slip {
  const names = [...instancePath.matchAll(/\/properties\/([^/]+)/g)].map(([, name]) => name);
  const keys = instancePath.split('/').slice(1);
  const allowed = params.allowedValues ? `: ${params.allowedValues.join(', ')}` : '';
  return {
    parameter: names.join('.') || undefined,
    what: `${keys.join('.')} is ${shorten(JSON.stringify(data), 40)}, and ${message}${allowed}`,
    mend: MENDS.get(keys.at(-1) ?? '') ?? 'Write it as JSON Schema 2020-12 has it, or remove it.',
  };
}

function metaSchemaSlips(schema: unknown): Slip[] {
  // One slip fails each form that its place allows, so the first error at the deepest place is kept.
  const errors = metaSchemaErrors(schema);
  const parentOf = ({ instancePath }: ErrorObject): string => instancePath.replace(/\/[^/]*$/, '');
  const passedOver = new Set(errors.map(parentOf));
  return errors.flatMap((error) => {
    if (passedOver.has(error.instancePath)) return [];
    passedOver.add(error.instancePath);
    return slipOf(error);
  });
}

/** The meta-schema allows these, but Gemini does not, and no model can know what to send. */
function undefinedNames(root: unknown): Slip[] {
  const all = schemasIn(root);
  return all.flatMap(({ path, schema }) => {
    const { properties, required, additionalProperties, patternProperties } = schema;
    if (!isRecord(properties) || !Array.isArray(required)) return [];
    if (patternProperties || isRecord(additionalProperties)) return [];
    const pathOf = (name: string): string => (path ? `${path}.${name}` : name);
    // Another branch of a union may define it.
    const isDefined = (name: string): boolean =>
      Object.hasOwn(properties, name) || all.some((each) => each.path === pathOf(name));
    return required
      .filter((name) => typeof name === 'string' && !isDefined(name))
      .map((name) => ({
        parameter: pathOf(name),
        what: `"required" names ${pathOf(name)}, which is not among the properties`,
        mend: 'Define that property, or take its name out of "required".',
      }));
  });
}

export function lintInvalidSchema({ name, inputSchema }: LabTool): Finding[] {
  const { schema, dangling } = resolveRefs(inputSchema);
  const slips: Slip[] = [
    ...metaSchemaSlips(inputSchema),
    ...[...dangling].map((ref) => ({
      what: `the $ref "${shorten(ref, 60)}" points to nothing in it`,
      mend: 'Put what it means under "$defs" in this schema, or write it out in place.',
    })),
    ...undefinedNames(schema),
  ];
  return slips.map(({ what, parameter, mend }) => ({
    rule: 'invalid-schema',
    level: 'warning',
    tool: name,
    parameter,
    reason: `The schema is not valid, so a provider may reject the whole request: ${what}.`,
    mend,
  }));
}
