import { type OutputUnit, Validator } from '@cfworker/json-schema';
import { activity } from '../../base/activity.ts';
import { messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { shorten } from '../../base/phrases.ts';
import type { ToolSpec } from '../../model/request.ts';

type Check = (input: unknown) => string | undefined;

// An error of one of these only says that another, further in, follows it.
const OUTER_KEYWORDS = /^(\$ref|allOf|if|(additional|pattern|prefix)?(properties|items))$/i;

const checks = new WeakMap<object, Check>();

function isUnicodePattern(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}

/** Catalogues mix dialects. This puts OpenAPI's and draft 4's keywords in today's form. */
function modernize(node: unknown, tool: string): unknown {
  if (!isRecord(node)) return node;
  if (node.nullable === true && node.type) node.type = [node.type, 'null'].flat();
  if (node.nullable === true && Array.isArray(node.enum)) node.enum.push(null);
  for (const side of ['Minimum', 'Maximum']) {
    const flag = node[`exclusive${side}`];
    if (typeof flag !== 'boolean') continue;
    node[`exclusive${side}`] = flag ? node[side.toLowerCase()] : undefined;
  }
  if (typeof node.required === 'boolean') node.required = undefined;
  if (typeof node.pattern === 'string' && !isUnicodePattern(node.pattern)) {
    const pattern = shorten(node.pattern, 60);
    activity.emit('notice', `${tool}'s pattern ${pattern} is not valid, so it is not checked.`);
    node.pattern = undefined;
  }
  return node;
}

function describeError({ instanceLocation, keyword, error }: OutputUnit, input: unknown): string {
  const keys = instanceLocation
    .split('/')
    .slice(1)
    .map((key) => decodeURI(key).replaceAll('~1', '/').replaceAll('~0', '~'));
  if (keyword === 'required') {
    return `${[...keys, /"(.*)"/s.exec(error)?.[1]].join('.')} is required and missing`;
  }
  const path = keys.join('.') || 'the input';
  if (keyword === 'false') return `${path} is not allowed`;
  const value = keys.reduce((outer, key) => Object(outer)[key], input);
  const why = /^(any|one)Of$/.test(keyword)
    ? 'it does not fit just one of the allowed forms'
    : error.replace(/^Instance/, 'its value').replace(/\.$/, '');
  return `${path} is ${shorten(JSON.stringify(value), 80)} (${why})`;
}

function checkFor({ name, inputSchema }: ToolSpec): Check {
  const schema = JSON.parse(JSON.stringify(inputSchema), (_key, node) => modernize(node, name));
  let validator: Validator | undefined;
  let hasWarned = false;
  return (input) => {
    try {
      validator ??= new Validator(schema, '2020-12');
      const { errors } = validator.validate(input);
      const error = errors.find(({ keyword }) => !OUTER_KEYWORDS.test(keyword)) ?? errors[0];
      return error && describeError(error, input);
    } catch (error) {
      const [why] = messageOf(error).split('\n');
      if (!hasWarned) activity.emit('notice', `Calls to ${name} cannot be checked: ${why}`);
      hasWarned = true;
      return undefined;
    }
  };
}

/** The first way in which a call's arguments break its tool's JSON Schema. */
export function findSchemaBreach(tool: ToolSpec, input: unknown): string | undefined {
  if (!isRecord(input)) return 'the input is not a JSON object';
  const check = checks.get(tool.inputSchema) ?? checkFor(tool);
  checks.set(tool.inputSchema, check);
  return check(input);
}
