import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { checkUnfolded } from '../base/files/depth.ts';
import { isRecord, sortedJson } from '../base/json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { count } from '../base/phrases.ts';
import type { LabTool, LoadedTools } from './lab-tool.ts';
import { refuseOtherFile } from './other-files.ts';
import { isProviderTool, schemaKeyOf } from './recognize.ts';
import { requestAround, savedRequestsIn } from './saved-request.ts';

type Json = Record<string, unknown>;
type Entry = Json & { name: string };

const LIST_KEYS = [
  'tools',
  'functions',
  'functionDeclarations',
  'function_declarations',
  'result',
  'function',
  'config',
];
const GEMINI_TYPE = /^(OBJECT|STRING|NUMBER|INTEGER|BOOLEAN|ARRAY|NULL)$/;
const GEMINI_BUILT_IN =
  /^(google_?(search|maps)|code_?execution|url_?context|file_?search|computer_?use|retrieval|enterprise_?web)/i;
const SHAPES = 'Give a list of tools in MCP, OpenAI, Anthropic or Gemini shape: see docs/tools.md.';

/** A map from each tool's name to the rest of it, or to its description alone. */
function byName(value: Json): Json[] | undefined {
  const entries = Object.entries(value);
  if (entries.length === 0) return undefined;
  if (entries.every(([, each]) => isRecord(each) && typeof each.description === 'string'))
    return entries.map(([name, each]) => ({ name, ...(each as Json) }));
  const isOneTool = 'name' in value || 'description' in value;
  const texts = entries.map(([, each]) => each);
  // A sentence among them tells it from a file of settings.
  if (isOneTool || !texts.every((each) => typeof each === 'string')) return undefined;
  if (!texts.some((text) => /\S\s+\S|[^ -~]/.test(text))) return undefined;
  return entries.map(([name, description]) => ({ name, description }));
}

/** The tools themselves, out of whatever a provider wraps them in. */
function unwrap(value: unknown, isItem = false): unknown[] {
  if (Array.isArray(value)) return value.flatMap((item) => unwrap(item, true));
  if (!isRecord(value) || schemaKeyOf(value)) return [value];
  const key = LIST_KEYS.find((each) => value[each] && typeof value[each] === 'object');
  if (key === 'config' && value.name) return [value];
  if (key) {
    // Gemini lets its own tools stand in the same object as the functions.
    const builtIns = Object.keys(value).filter((each) => GEMINI_BUILT_IN.test(each));
    return [...unwrap(value[key]), ...builtIns.map((each) => ({ [each]: {} }))];
  }
  const isAllText = Object.values(value).every((each) => typeof each === 'string');
  return (isItem && isAllText ? undefined : byName(value)) ?? [value];
}

/** A fine-tuning or batch file repeats its tools on each line. */
function toolsOfRequests(requests: Json[]): unknown[] {
  const all = requests.flatMap(({ tools, functions }) => unwrap(tools ?? functions ?? []));
  return [...new Map(all.map((tool) => [sortedJson(tool), tool])).values()];
}

/** Such as web search: the provider runs it, and it has no words of yours to test. */
function builtInName(entry: unknown): string | undefined {
  if (!isRecord(entry)) return undefined;
  const { name, type, description } = entry;
  if (isProviderTool(entry)) return String(name ?? entry.id);
  if (schemaKeyOf(entry) || description) return undefined;
  if (typeof type !== 'string') return Object.keys(entry).find((key) => GEMINI_BUILT_IN.test(key));
  return ['function', 'custom'].includes(type) ? undefined : String(name ?? type);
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
  if (/output|response|return|context|suspend|resume/i.test(key) || Object(value) !== value)
    return false;
  const fields = Object(value);
  return (
    isRecord(fields.properties) ||
    '~standard' in fields ||
    /schema|^(param|arg|input)(?!Examples|_examples)/i.test(key)
  );
}

/** One tool, checked. Its errors do not name the source. */
export function readTool(entry: Json): LabTool {
  const { annotations, strict } = entry;
  const name = String(entry.name);
  const description = entry.description ?? '';
  if (typeof description !== 'string')
    throw new InputError(`The description of ${name} is not text.`, 'Write it as one string.');
  const key = schemaKeyOf(entry);
  const misnamed = key ? undefined : Object.keys(entry).find((each) => isSchema(each, entry[each]));
  if (misnamed) {
    throw new InputError(
      `${name} has its schema under "${misnamed}".`,
      'Rename that to "inputSchema".',
    );
  }
  const isEmpty = !key || (isRecord(entry[key]) && Object.keys(entry[key]).length === 0);
  const schema = isEmpty ? { properties: {} } : entry[key];
  checkUnfolded(schema, `The schema of ${name}`);
  const inputSchema = isRecord(schema) ? withPlainTypes(schema) : {};
  const { type, properties, required } = inputSchema;
  if (type !== 'object' || !isRecord(properties ?? {}) || !Array.isArray(required ?? [])) {
    throw new InputError(
      `The schema of ${name} is not that of an object.`,
      'Its form is {"type": "object", "properties": {…}, "required": […]}, or z.object({ … }).',
    );
  }
  return {
    name,
    description,
    inputSchema,
    ...(isRecord(annotations) && { annotations }),
    ...(strict === true && { strict }),
  };
}

/** The named tools in a catalogue of any shape, not yet checked. `source` names it in a message. */
export function entriesIn(value: unknown, source: string): Entry[] {
  refuseOtherFile(value, source);
  const requests = savedRequestsIn(value);
  const found = requests ? toolsOfRequests(requests) : unwrap(value);
  const builtIns = found.flatMap((entry) => builtInName(entry) ?? []);
  const entries = found.filter((entry) => builtInName(entry) === undefined);
  if (builtIns.length > 0) {
    const skipped = count(builtIns.length, 'built-in tool');
    activity.emit(
      'notice',
      `${source}: ${skipped} of the provider's left out: ${builtIns.join(', ')}.`,
    );
  }
  if (entries.length === 0) throw new InputError(`${source} has no tools.`, SHAPES);
  checkToolCount(entries.length, source);
  const page = isRecord(value) && isRecord(value.result) ? value.result : value;
  if (isRecord(page) && page.nextCursor) {
    activity.emit(
      'notice',
      `${source} is one page of a longer list: it has a nextCursor. Give the server itself to read every page.`,
    );
  }
  return entries.map((entry, index) => {
    if (isRecord(entry) && typeof entry.name === 'string' && entry.name.trim())
      return entry as Entry;
    throw new InputError(`${source}: tool number ${index + 1} has no name.`, SHAPES);
  });
}

export function checkToolCount(tools: number, source: string): void {
  if (tools <= FILE_LIMITS.tools) return;
  throw new InputError(
    `${source} has ${count(tools, 'tool')}, and the limit is ${count(FILE_LIMITS.tools, 'tool')}.`,
    'Test the tools that one agent is offered.',
  );
}

export function checkNames(tools: { name: string }[], source: string): void {
  const names = new Set<string>();
  for (const { name } of tools) {
    if (names.has(name)) {
      throw new InputError(`${source}: two tools are called "${name}".`, 'Rename or remove one.');
    }
    names.add(name);
  }
}

/** Reads and checks a catalogue in any provider's shape. */
export function toolsFromJson(value: unknown, source: string): LoadedTools {
  const tools = entriesIn(value, source).map((entry) => {
    try {
      return readTool(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${source}: ${error.message}`, error.fix);
    }
  });
  checkNames(tools, source);
  return { ...requestAround(value, source), tools };
}
