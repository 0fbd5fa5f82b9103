import { activity } from '../../base/activity.ts';
import { InputError } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { count } from '../../base/phrases.ts';
import { checkUnfolded } from '../depth.ts';
import { FILE_LIMITS } from '../limits.ts';
import type { LabTool, LoadedTools } from './lab-tool.ts';

type Json = Record<string, unknown>;

const LIST_KEYS = ['tools', 'functions', 'functionDeclarations', 'function_declarations', 'result'];
const SCHEMA_KEYS = [
  'inputSchema',
  'input_schema',
  'parameters',
  'parametersJsonSchema',
  'parameters_json_schema',
];
const GEMINI_TYPE = /^(OBJECT|STRING|NUMBER|INTEGER|BOOLEAN|ARRAY|NULL)$/;
const SHAPES =
  'Give a list of tools in MCP, OpenAI, Anthropic or Gemini shape: see docs/lab-files.md.';

function firstOf(record: Json, keys: string[]): unknown {
  return keys.map((key) => record[key]).find((value) => value !== undefined && value !== null);
}

/** The tools themselves, out of whatever a provider wraps them in. */
function unwrap(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(unwrap);
  if (!isRecord(value)) return [value];
  const inner = firstOf(value, [...LIST_KEYS, 'function']);
  if (typeof inner === 'object') return unwrap(inner);
  const entries = Object.entries(value);
  const isKeyedByName =
    entries.length > 0 &&
    entries.every(([, each]) => isRecord(each) && typeof each.description === 'string');
  return isKeyedByName ? entries.map(([name, each]) => ({ name, ...(each as Json) })) : [value];
}

/** Such as web search: the provider runs it, and it has no words of yours to test. */
function isBuiltIn(entry: unknown): boolean {
  if (!isRecord(entry) || firstOf(entry, [...SCHEMA_KEYS, 'description'])) return false;
  if (typeof entry.type === 'string') return !['function', 'custom'].includes(entry.type);
  return /^(google_?search|code_?execution|url_?context)/i.test(Object.keys(entry).join());
}

/** Gemini writes its types in capitals, which no other reader of JSON Schema accepts. */
function withPlainTypes(schema: Json): LabTool['inputSchema'] {
  return JSON.parse(JSON.stringify({ type: 'object', ...schema }), (key, value) =>
    key === 'type' && typeof value === 'string' && GEMINI_TYPE.test(value)
      ? value.toLowerCase()
      : value,
  );
}

/** Under an unknown key it would be passed over, and the tool would seem to take nothing. */
function isSchema(key: string, value: unknown): boolean {
  return isRecord(value) && isRecord(value.properties) && !/output|response|return/i.test(key);
}

function readTool(entry: unknown, position: number, source: string): LabTool {
  const refuse = (problem: string, fix = SHAPES): InputError =>
    new InputError(`${source}: ${problem}.`, fix);
  if (!isRecord(entry) || typeof entry.name !== 'string' || !entry.name.trim()) {
    throw refuse(`tool number ${position} has no name`);
  }
  const { name, annotations } = entry;
  const description = entry.description ?? '';
  if (typeof description !== 'string') {
    throw refuse(`the description of ${name} is not text`, 'Write it as one string.');
  }
  const given = firstOf(entry, SCHEMA_KEYS);
  const misnamed = given ? undefined : Object.keys(entry).find((key) => isSchema(key, entry[key]));
  if (misnamed) {
    throw refuse(`${name} has its schema under "${misnamed}"`, 'Rename that to "inputSchema".');
  }
  const schema = given ?? { properties: {} };
  checkUnfolded(schema, `${source}: the schema of ${name}`);
  const inputSchema = isRecord(schema) ? withPlainTypes(schema) : {};
  const { type, properties, required } = inputSchema;
  if (type !== 'object' || !isRecord(properties ?? {}) || !Array.isArray(required ?? [])) {
    throw refuse(
      `the schema of ${name} is not that of an object`,
      'Its form is {"type": "object", "properties": {…}, "required": […]}.',
    );
  }
  return { name, description, inputSchema, ...(isRecord(annotations) && { annotations }) };
}

function textIn(value: unknown): string {
  if (Array.isArray(value)) return value.map(textIn).filter(Boolean).join('\n');
  if (isRecord(value)) return textIn(firstOf(value, ['text', 'parts', 'content']));
  return typeof value === 'string' ? value : '';
}

/** A saved request body holds the system prompt too, and that changes the routes. */
function instructionsIn(value: Json): string {
  const messages = Array.isArray(value.messages) ? value.messages : [];
  return textIn(
    firstOf(value, ['instructions', 'system', 'systemInstruction', 'system_instruction']) ??
      messages.filter((message) => ['system', 'developer'].includes(message?.role)),
  );
}

/** Reads and checks a catalogue in any provider's shape. `source` names it in an error. */
export function toolsFromJson(value: unknown, source: string): LoadedTools {
  if (isRecord(value) && value.mcpServers) {
    throw new InputError(
      `${source} says how to start MCP servers, and lists no tools.`,
      'Give the command of one server, in quotes: "node server.js"',
    );
  }
  const found = unwrap(value);
  const entries = found.filter((entry) => !isBuiltIn(entry));
  if (entries.length === 0) throw new InputError(`${source} has no tools.`, SHAPES);
  if (entries.length > FILE_LIMITS.tools) {
    throw new InputError(
      `${source} has ${count(entries.length, 'tool')}, and the limit is ${count(FILE_LIMITS.tools, 'tool')}.`,
      'Test the tools that one agent is offered.',
    );
  }
  if (entries.length < found.length) {
    const skipped = count(found.length - entries.length, 'built-in tool');
    activity.emit('notice', `${source}: ${skipped} of the provider's left out.`);
  }

  const tools = entries.map((entry, index) => readTool(entry, index + 1, source));
  const names = new Set<string>();
  for (const { name } of tools) {
    if (names.has(name)) {
      throw new InputError(`${source}: two tools are called "${name}".`, 'Rename or remove one.');
    }
    names.add(name);
  }
  const instructions = isRecord(value) ? instructionsIn(value) : '';
  return instructions ? { instructions, tools } : { tools };
}
