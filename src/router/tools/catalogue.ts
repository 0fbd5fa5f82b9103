import { LIMITS } from '../limits.ts';
import { RouterError } from '../router-error.ts';
import { meaningfulWords, splitWords, type Word } from '../text/words.ts';
import type { Field, RouterTool } from '../types.ts';
import { WORDS } from '../weights.ts';
import { type Action, readAction } from './changes-data.ts';
import { type Parameter, readParameters } from './parameters.ts';
import { resolveSchema } from './resolve-schema.ts';

/** One stem of one tool, and each place in the tool where it stands. */
export interface Term {
  tool: Tool;
  /** The most telling of those places, and the word as it is written there. */
  field: Field;
  written: string;
  inName?: true;
  inDescription?: true;
  inParameterName?: true;
  inEnum?: true;
  /** What a request earns the tool by having this word. */
  points: number;
}

export interface Tool extends Action {
  name: string;
  /** Its place in the catalogue. */
  index: number;
  parameters: Parameter[];
  /** The schema's own list. An object in it needs a value, though all its properties be optional. */
  requiredKeys: string[];
  terms: Map<string, Term>;
  /** Every word of the name and the description, stop words included. */
  wording: Map<string, Term>;
  /** How many different stems the name and the description have. */
  nameSize: number;
  descriptionSize: number;
  /** Names tend to end in what they are about: `get_weather`, `hotels.findRoom`. */
  lastStemOfName: string | undefined;
  /** The very last word, even a stop word: the "in" of `check_in`. */
  endOfName: string;
}

export interface ToolIndex {
  /** In order of name, so that the order they were given in can change nothing. */
  tools: Tool[];
  termsByStem: Map<string, Term[]>;
}

type Place = Extract<keyof Term, `in${string}`>;

/** Every tool is one of these, so in a name such as `tool_a` they say nothing. */
const NEUTRAL_NAME = /^(?:tools?|function|func|fn|api)$/;

export function readCatalogue(given: RouterTool[]): ToolIndex {
  checkTools(given);
  const tools = given.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(readTool);
  const termsByStem = new Map<string, Term[]>();
  for (const tool of tools) {
    for (const [stem, term] of tool.terms) {
      if (!termsByStem.get(stem)?.push(term)) termsByStem.set(stem, [term]);
    }
  }
  return { tools, termsByStem };
}

function checkTools(tools: RouterTool[]): void {
  if (!Array.isArray(tools)) throw new RouterError('The tools must be an array.');
  if (tools.length > LIMITS.tools) {
    throw new RouterError(`There are ${tools.length} tools, and the limit is ${LIMITS.tools}.`);
  }
  const names = new Set<string>();
  for (const [index, tool] of tools.entries()) {
    if (typeof tool?.name !== 'string' || tool.name === '') {
      throw new RouterError(`Tool number ${index + 1} has no name.`);
    }
    if (typeof (tool.description ?? '') !== 'string') {
      throw new RouterError(`The description of "${tool.name}" must be a string.`);
    }
    checkSchema(tool);
    if (names.has(tool.name)) {
      throw new RouterError(`Duplicate name: two tools are called "${tool.name}". Rename one.`);
    }
    names.add(tool.name);
  }
}

/** Either mistake would pass for a tool with no parameters, and be decided with none. */
function checkSchema(tool: RouterTool): void {
  const schema: object = Object(tool.inputSchema);
  if ('safeParse' in schema || 'jsonSchema' in schema) {
    throw new RouterError(
      `The inputSchema of "${tool.name}" must be plain JSON Schema. From zod, use z.toJSONSchema(schema, { io: 'input' }).`,
    );
  }
  const key = Object.keys(tool).find((each) => /^(?:parameters|(?:input_?)?schema)$/i.test(each));
  if (tool.inputSchema === undefined && key && key !== 'inputSchema') {
    throw new RouterError(`"${tool.name}" has "${key}". Rename that to "inputSchema".`);
  }
}

function readTool(given: RouterTool, index: number): Tool {
  const schema = resolveSchema(given.name, given.inputSchema);
  const wholeName = splitWords(given.name).filter((word) => !NEUTRAL_NAME.test(word.plain));
  const wholeDescription = splitWords(given.description ?? '');
  const name = wholeName.filter((word) => word.meaningful);
  const description = wholeDescription.filter((word) => word.meaningful);
  const tool: Tool = {
    name: given.name,
    index,
    ...readAction(given),
    parameters: [],
    requiredKeys: (schema.required ?? []).filter((key) => typeof key === 'string'),
    terms: new Map(),
    wording: new Map(),
    endOfName: wholeName.at(-1)?.plain ?? '',
    lastStemOfName: name.at(-1)?.stem,
    nameSize: new Set(name.map((word) => word.stem)).size,
    descriptionSize: new Set(description.map((word) => word.stem)).size,
  };
  addTerms(tool, wholeName, 'name', 'inName');
  addTerms(tool, wholeDescription, 'description', 'inDescription');
  tool.parameters = readParameters(tool, schema);
  for (const parameter of tool.parameters) {
    const members = parameter.schema.enum?.filter((member) => typeof member === 'string') ?? [];
    addTerms(tool, meaningfulWords(parameter.name), 'parameter', 'inParameterName');
    addTerms(tool, meaningfulWords(members.join(' ')), 'parameter', 'inEnum');
    addTerms(tool, meaningfulWords(parameter.description), 'parameter');
  }
  for (const term of tool.terms.values()) term.points = pointsFor(term);
  return tool;
}

/** A name's points are shared among its words, so matching all of a short name is worth most. */
function pointsFor({ tool, inName, inDescription }: Term): number {
  return (
    WORDS.anywhere +
    (inName ? WORDS.wholeName / tool.nameSize : 0) +
    (inDescription ? WORDS.description / Math.sqrt(tool.descriptionSize) : 0)
  );
}

function addTerms(tool: Tool, words: Word[], field: Field, place?: Place): void {
  for (const { stem, text, meaningful } of words) {
    const known = (meaningful ? tool.terms : tool.wording).get(stem);
    const term: Term = known ?? { tool, field, written: text, points: 0 };
    if (place) term[place] = true;
    if (meaningful) tool.terms.set(stem, term);
    if (field !== 'parameter') tool.wording.set(stem, term);
  }
}
