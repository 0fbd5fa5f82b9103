import { InputError } from '../../base/errors.ts';
import { asText, isRecord, tryParseJson } from '../../base/json.ts';
import { nearest } from '../../base/nearest.ts';
import { count, shorten } from '../../base/phrases.ts';
import type { RoutingCase } from '../../judge/judge.ts';
import type { ToolSpec } from '../../model/request.ts';
import { FILE_LIMITS } from '../limits.ts';
import { parseJson } from '../parse-json.ts';
import { type CaseRow, findFields } from './fields.ts';

const MOST_ROWS_NAMED = 10;

class BadRow extends Error {}

function readRequest(given: unknown): string {
  const request = typeof given === 'number' ? String(given) : (given ?? '');
  if (typeof request !== 'string') throw new BadRow('the request must be text.');
  if (!request.trim()) throw new BadRow('there is no request.');
  if (request.length > FILE_LIMITS.requestLength) {
    throw new BadRow(`the request is over the limit of ${FILE_LIMITS.requestLength} characters.`);
  }
  return request.trim();
}

function readTool(given: unknown, tools: Map<string, ToolSpec>): ToolSpec | null {
  if (given === null) return null;
  const name = asText(given).trim();
  const tool = tools.get(name);
  if (tool) return tool;
  if (/^(none|null|no tool)$/i.test(name)) return null;
  // A blank may be a forgotten cell, so it is never taken for "none".
  if (!name) throw new BadRow('there is no tool. Give a name, or none.');
  const guess = nearest(name, [...tools.keys(), 'none']);
  throw new BadRow(`there is no tool "${shorten(name, 60)}". The nearest name is ${guess}.`);
}

function parseArgs(text: string): unknown {
  if (!text.trim()) return undefined;
  // Word processors and spreadsheets curl quotes as they are typed.
  const straight = text.replace(/[“”„]/g, '"').replaceAll('\u00a0', ' ');
  const json = [text, straight].find((each) => tryParseJson(each) !== undefined);
  return json === undefined ? text : parseJson(json, 'args').value;
}

function readArgs(given: unknown, tool: ToolSpec | null): RoutingCase['args'] {
  const args = (typeof given === 'string' ? parseArgs(given) : given) ?? {};
  if (!isRecord(args)) {
    const found = shorten(asText(args), 60);
    throw new BadRow(`args must be a JSON object such as {"city": "Rome"}, not: ${found}`);
  }
  if (Object.keys(args).length === 0) return undefined;
  if (!tool) throw new BadRow('a case that expects no tool cannot have args.');
  const { properties, additionalProperties } = tool.inputSchema;
  const known = Object.keys(properties ?? {});
  const unknown = Object.keys(args).find((key) => !known.includes(key));
  if (unknown === undefined || !properties || additionalProperties) return args;
  const guess =
    known.length > 0 ? `The nearest name is ${nearest(unknown, known)}.` : 'It has none.';
  throw new BadRow(`${tool.name} has no parameter "${shorten(unknown, 60)}". ${guess}`);
}

/** In YAML, an argument that is indented too little leaves `args` empty, and would go unchecked. */
function checkIndentation({ args, keys = [] }: CaseRow, tool: ToolSpec | null): void {
  if (args !== null) return;
  const fields = Object.values(findFields(keys));
  const parameters = Object.keys(tool?.inputSchema.properties ?? {});
  const stray = keys.find((key, at) => !fields.includes(at) && parameters.includes(key));
  if (stray) throw new BadRow(`args is empty, and "${stray}" stands beside it. Indent it further.`);
}

/** Turns rows into cases, or names the bad ones together, so that one edit can mend them all. */
export function checkRows(rows: CaseRow[], tools: ToolSpec[], name: string): RoutingCase[] {
  if (rows.length === 0) {
    throw new InputError(
      `${name} has no cases.`,
      'Add a request, and the tool that it should reach.',
    );
  }
  if (rows.length > FILE_LIMITS.cases) {
    throw new InputError(
      `${name} has ${count(rows.length, 'case')}, and the limit is ${count(FILE_LIMITS.cases, 'case')}.`,
      'Split it into several files.',
    );
  }
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const cases: RoutingCase[] = [];
  const problems: string[] = [];
  for (const row of rows) {
    try {
      const request = readRequest(row.request);
      const tool = readTool(row.tool, byName);
      checkIndentation(row, tool);
      const args = readArgs(row.args, tool);
      cases.push({ request, tool: tool?.name ?? null, ...(args && { args }) });
    } catch (error) {
      if (!(error instanceof BadRow || error instanceof InputError)) throw error;
      if (problems.push(`${name}, ${row.place}: ${error.message}`) === MOST_ROWS_NAMED) break;
    }
  }
  if (problems.length === 0) return cases;
  const more = problems.length === MOST_ROWS_NAMED ? ' There may be more.' : '';
  throw new InputError(
    problems.join('\n'),
    `Mend ${problems.length === 1 ? 'it' : 'them'} and run again.${more} No model was called.`,
  );
}
