import { InputError } from '../base/errors.ts';
import { asText, isRecord } from '../base/json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { didYouMean, nearest } from '../base/nearest.ts';
import { shorten } from '../base/phrases.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Case, ExpectedCall, Label } from './case.ts';
import { findMatcherProblem } from './check-matchers.ts';
import { type CaseField, type CaseRow, fieldsNamed, NO, NO_LABEL, rowFrom, YES } from './fields.ts';
import { shapeAt, shapeOf } from './shape.ts';

export class BadField extends InputError {
  readonly field: CaseField;
  /** The keys and indexes that lead from the field to the mistake. */
  readonly path: (string | number)[];

  constructor(field: CaseField, problem: string, path: (string | number)[] = []) {
    super(problem, 'Mend it.');
    this.field = field;
    this.path = path;
  }
}

export interface RowContext {
  tools: Map<string, ToolSpec>;
  /** What the file gives for all its cases. */
  shared?: Pick<Case, 'never' | 'results'>;
  /** A cell's text as the JSON that it holds. Any other value comes back as it is, and a blank as undefined. */
  valueOf(given: unknown, field: CaseField): unknown;
}

export function isBlank(given: unknown): boolean {
  return given === undefined || (typeof given === 'string' && !given.trim());
}

function readTool(given: unknown, { tools }: RowContext, field: CaseField): ToolSpec | null {
  if (given === null) return null;
  const name = asText(given).trim();
  const tool = tools.get(name);
  if (tool) return tool;
  if (/^(none|null|no tool)$/i.test(name)) return null;
  const alike = [...tools.values()].filter(
    (each) => each.name.toLowerCase() === name.toLowerCase(),
  );
  if (alike.length === 1) return alike[0] as ToolSpec;
  // A blank may be a forgotten cell, so it is never taken for "none".
  if (!name) {
    throw new BadField(
      field,
      `there is no tool: it is blank. Give a name, none, or ${NO_LABEL} to only see where the request goes.`,
    );
  }
  const names = name.split(/\s*(?:[,;+&]|\band\b)\s*/);
  const fix =
    names.length > 1 && names.every((each) => tools.has(each))
      ? `Write "${names.join(' or ')}" if either is right, or list them under calls if all are needed.`
      : `The nearest name is ${nearest(name, [...tools.keys(), 'none'])}.`;
  throw new BadField(field, `there is no tool "${shorten(name, 60)}". ${fix}`);
}

/** A list, or in a cell "a or b", "a|b" or "[a, b]". */
function namesIn(given: unknown, { tools }: RowContext): unknown[] {
  if (Array.isArray(given)) return given.length > 0 ? given : [''];
  if (typeof given !== 'string' || tools.has(given.trim())) return [given];
  const listed = /^\s*\[(.*)\]\s*$/s.exec(given)?.[1];
  return listed?.replace(/["'“”]/g, '').split(',') ?? given.split(/\sor\s|\|/i);
}

export function readTools(
  given: unknown,
  context: RowContext,
  field: CaseField,
): (ToolSpec | null)[] {
  return [...new Set(namesIn(given, context).map((name) => readTool(name, context, field)))];
}

export function readArgs(
  given: unknown,
  tools: (ToolSpec | null)[],
  context: RowContext,
  field: CaseField,
): Pick<Label, 'args'> {
  const args = context.valueOf(given, field) ?? {};
  if (!isRecord(args)) {
    const found = shorten(asText(args), 60);
    throw new BadField(field, `args must be a JSON object such as {"city": "Rome"}, not: ${found}`);
  }
  if (Object.keys(args).length === 0) return {};
  if (!tools.some(Boolean)) {
    throw new BadField(field, 'a case that expects no tool cannot have args.');
  }
  for (const tool of tools) {
    for (const [key, value] of tool ? Object.entries(args) : []) {
      const problem = findMatcherProblem(value, shapeAt(shapeOf(tool?.inputSchema), key));
      if (problem) throw new BadField(field, `${shorten(key, 60)}: ${problem}`, ['args', key]);
    }
    if (!tool?.inputSchema.properties || tool.inputSchema.additionalProperties) continue;
    const known = Object.keys(tool.inputSchema.properties);
    const unknown = Object.keys(args).find((key) => !known.includes(key));
    if (unknown === undefined) continue;
    const guess =
      known.length > 0 ? `The nearest name is ${nearest(unknown, known)}.` : 'It has none.';
    throw new BadField(field, `${tool.name} has no parameter "${shorten(unknown, 60)}". ${guess}`);
  }
  return { args };
}

function readCall(given: unknown, context: RowContext): ExpectedCall {
  const entries = Object.entries(isRecord(given) ? given : { tool: given });
  const keys = entries.map(([key]) => (key === 'name' ? 'tool' : key));
  const fields = fieldsNamed(keys);
  const stray = keys.find((_key, at) => fields[at] !== 'tool' && fields[at] !== 'args');
  if (stray !== undefined) {
    const guess = didYouMean(stray, ['tool', 'args']);
    throw new BadField(
      'calls',
      `a call has "${shorten(stray, 60)}". ${guess}It takes tool and args.`,
    );
  }
  const row = rowFrom(entries, fields);
  const tool = isBlank(row.tool) ? null : readTool(row.tool, context, 'calls');
  if (!tool) throw new BadField('calls', 'each of the calls must name a tool.');
  return { tool: tool.name, ...readArgs(row.args, [tool], context, 'calls') };
}

function readCalls(given: unknown, context: RowContext): ExpectedCall[] {
  if (!Array.isArray(given)) {
    const found = shorten(asText(given), 60);
    throw new BadField('calls', `calls must be a list of { tool, args }, not: ${found}`);
  }
  if (given.length > FILE_LIMITS.calls) {
    throw new BadField('calls', `there are more calls than the limit of ${FILE_LIMITS.calls}.`);
  }
  return given.map((call) => readCall(call, context));
}

/** In YAML, an argument that is indented too little leaves `args` empty, and would go unchecked. */
function checkIndentation({ args, kept = {} }: CaseRow, tools: (ToolSpec | null)[]): void {
  if (args !== null) return;
  const parameters = tools.flatMap((tool) => Object.keys(tool?.inputSchema.properties ?? {}));
  const stray = Object.keys(kept).find((key) => parameters.includes(key));
  if (stray === undefined) return;
  throw new BadField('args', `args is empty, and "${stray}" stands beside it. Indent it further.`);
}

export function readLabel(row: CaseRow, context: RowContext): Label {
  const askText = asText(row.ask ?? '').trim();
  const ask = !NO.test(askText);
  // `ask: bookFlight` is short for `tool: bookFlight` with `ask: true`.
  const askedAbout = ask && !YES.test(askText) ? readTool(askText, context, 'ask') : undefined;
  const given = isBlank(row.tool) && askedAbout ? askedAbout.name : row.tool;

  const calls = context.valueOf(row.calls, 'calls') ?? undefined;
  if (calls !== undefined) {
    if (!isBlank(given ?? '') || ask || !isBlank(row.args ?? '')) {
      throw new BadField(
        'calls',
        'calls takes the place of tool, args and ask. Keep one or the other.',
      );
    }
    const expected = readCalls(calls, context);
    return expected.length > 0 ? { calls: expected } : { tool: null };
  }

  const isUnlabelled = given === NO_LABEL;
  const tools = isUnlabelled ? [] : readTools(given, context, 'tool');
  if (ask && (isUnlabelled || tools.includes(null) || askedAbout === null)) {
    throw new BadField('ask', 'ask needs the tool that the question should be about.');
  }
  if (askedAbout && tools.some((tool) => tool !== askedAbout)) {
    throw new BadField('ask', `ask names ${askedAbout.name}, and tool names another. Keep one.`);
  }
  checkIndentation(row, tools);
  const args = readArgs(row.args, tools, context, 'args');
  if (isUnlabelled) return {};
  const names = tools.map((tool) => tool?.name ?? null);
  return { tool: names.length > 1 ? names : names[0], ...args, ...(ask && { ask }) };
}
