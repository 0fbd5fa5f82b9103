import { explainCodeError } from '../base/code-error.ts';
import { InputError, messageOf, UserError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { loopOf } from './agent-loop.ts';
import {
  activeNames,
  callSettingsOf,
  type GivenSettings,
  modelIdOf,
  modelOf,
  settingsGivenTo,
} from './agent-settings.ts';
import { handlerOf } from './call-handler.ts';
import { readSchema } from './code-schema.ts';
import { factoriesIn } from './factories.ts';
import type { Fields, FrameworkAgent } from './frameworks/framework.ts';
import { checkNames, entriesIn, readTool } from './from-json.ts';
import type {
  CallHandler,
  LabTool,
  LoadedTools,
  LoadFault,
  OpenTools,
  Validator,
} from './lab-tool.ts';
import {
  frameworkOf,
  isAgent,
  isCatalogue,
  isProviderTool,
  isTool,
  isToolSet,
  schemaKeyOf,
  translatedTool,
} from './recognize.ts';
import { requestAround } from './saved-request.ts';

function describe(name: string, description: unknown, context: unknown): unknown {
  try {
    return typeof description === 'function' ? description({ context }) : description;
  } catch (error) {
    throw new InputError(
      `The description of ${name} is a function, and it threw (${messageOf(error)}).`,
      `If it needs a context, export an agent with toolsContext: { ${name}: { … } }.`,
    );
  }
}

async function convert(
  entry: Fields,
  context: unknown,
): Promise<{ entry: Fields; validator?: Validator }> {
  const name = String(entry.name);
  const key = schemaKeyOf(entry) ?? 'inputSchema';
  const description = describe(name, entry.description, context);
  const { json, validator } = await readSchema(entry[key]).catch((error: unknown) => {
    throw new InputError(
      `The input of ${name} cannot be put into JSON Schema (${messageOf(error)}).`,
      'Use only what JSON can hold. Take a date as a string, for example.',
    );
  });
  return { entry: { ...entry, description, [key]: json }, validator };
}

/** A tool with the AI SDK's fields. One of an unknown kind may hide its schema, so it is refused. */
function entryOf(tool: unknown, key: string | undefined, source: string): unknown {
  const translated = translatedTool(tool);
  if (translated) return { ...translated, name: translated.name ?? key ?? translated.unkeyedName };
  if (isRecord(tool) && isRecord(tool.function)) return tool.function;
  const isPlain =
    isRecord(tool) && tool.constructor === Object && !tool.metadata && !tool.definition;
  const isUnknown = isTool(tool) && !isPlain && !schemaKeyOf(tool) && !isProviderTool(tool);
  if (isUnknown || typeof tool === 'function') {
    throw new InputError(
      `${source}: ${key ?? 'an item of the list'} looks like a tool, of a kind that is not read.`,
      'Export it as { name, description, inputSchema }. docs/tools.md lists the frameworks that are read.',
    );
  }
  if (!isTool(tool)) return tool;
  // A class may give these by getters, which a spread would lose.
  const { name = key, description } = tool;
  const schemaKey = schemaKeyOf(tool);
  return { ...tool, name, description, ...(schemaKey && { [schemaKey]: tool[schemaKey] }) };
}

function entriesOfSet(given: GivenSettings, isAgents: boolean, source: string): Fields[] {
  const tools = given.tools ?? {};
  // An agent's code may bring in a tool that activeTools leaves out.
  const later = given.prepareStep || given.prepareCall ? Object.keys(tools) : [];
  const seen = new Set<unknown>();
  return [...new Set([...activeNames(given), ...later])].flatMap<Fields>((key) => {
    const tool = tools[key];
    // A module's other exports stand beside its tools, while an agent offers all that it is given.
    if (!tool || !(isAgents || isTool(tool))) return [];
    const entry: Fields = Object(entryOf(tool, key, source));
    if (entry.parameters && !entry.inputSchema && !Object(tool).name && !Object(tool).function) {
      throw new InputError(
        `${source}: ${key} has no inputSchema, so the AI SDK would send an empty one.`,
        'Since AI SDK 5, "parameters" is called "inputSchema". Rename it.',
      );
    }
    if (isAgents) return { ...entry, name: key };
    const isRepeat = seen.has(tool) && entry.name !== key;
    seen.add(tool);
    return isRepeat ? [] : entry;
  });
}

/** Another framework's agent, with its tools in a set under their names. */
async function readFrameworkAgent(
  value: unknown,
  source: string,
): Promise<(FrameworkAgent & { tools: Fields }) | undefined> {
  const agent = await frameworkOf(value)
    ?.readAgent(Object(value), source)
    .catch((error: unknown) => {
      if (error instanceof UserError) throw error;
      throw new InputError(
        `The agent in ${source} cannot be read: ${explainCodeError(error)}`,
        "If it needs a run's context, export its parts: export const agent = { instructions, tools: […] }",
      );
    });
  if (!agent) return undefined;
  if (!Array.isArray(agent.tools)) return { ...agent, tools: agent.tools };
  const list = agent.tools.map((tool) => entryOf(tool, undefined, source));
  const entries = list.length > 0 ? entriesIn(list, source) : [];
  checkNames(entries, source);
  const asTool = (entry: Fields): Fields => ({
    inputSchema: entry[schemaKeyOf(entry) ?? ''],
    ...entry,
  });
  return {
    ...agent,
    tools: Object.fromEntries(entries.map((entry) => [entry.name, asTool(entry)])),
  };
}

function needsCallOptions({ prepareCall, callOptionsSchema }: GivenSettings): boolean {
  return Boolean(prepareCall && callOptionsSchema);
}

/** What an agent, or a bare set of tools, adds to the request that it makes. */
function requestOfSet(
  given: GivenSettings,
  entries: Fields[],
  source: string,
): Omit<LoadedTools, 'tools'> {
  const having = (key: string): string[] =>
    entries.filter((entry) => entry[key]).map(({ name }) => String(name));
  const sentence = (names: string[], words: string): string[] =>
    names.length > 0 ? [`${source}: ${words}: ${names.join(', ')}.`] : [];
  const active = new Set(activeNames(given));
  const inactive = entries.flatMap(({ name }) => (active.has(String(name)) ? [] : String(name)));
  const deferred = having('deferLoading');
  const isAgents = given.model !== undefined;
  return {
    ...requestAround({ instructions: given.instructions ?? given.system }, source),
    settings: callSettingsOf(given),
    deferred: isAgents ? [...deferred, ...inactive] : undefined,
    modelId: modelIdOf(given),
    caveats: [
      ...sentence(
        needsCallOptions(given) ? ['prepareCall'] : [],
        'not applied, as it needs the options that your app passes to each call',
      ),
      ...sentence(having('inputExamples'), 'the inputExamples of these tools may not be sent'),
      ...sentence(having('providerOptions'), 'the providerOptions of these tools may not be sent'),
      ...sentence(
        deferred,
        isAgents
          ? 'left out, as deferLoading hides them until a tool search finds them'
          : 'offered from the start, though deferLoading would hide them from an agent',
      ),
    ],
  };
}

function factoryFault(name: string): LoadFault {
  return {
    kind: 'factory',
    tool: name,
    reason: `${name} is a function that makes tools, and no function is called.`,
    mend: `If it only makes them, export what it returns. For help with that, add #${name} to this one's path.`,
  };
}

/** Reads an agent, a set or a list of tools, or a plain catalogue. No tool's `execute` is touched. */
export async function toolsFromCode(value: unknown, source: string): Promise<OpenTools> {
  const foreign = await readFrameworkAgent(value, source);
  const hasLoop = !foreign && isAgent(value) && isRecord(Object(value).settings);
  let given: GivenSettings | undefined;
  if (foreign)
    given = { ...foreign.settings, tools: foreign.tools, instructions: foreign.instructions };
  else if (isAgent(value)) given = settingsGivenTo(Object(value));
  else if (isToolSet(value)) given = { tools: value };
  const ofSet = given && entriesOfSet(given, isAgent(value), source);
  if (ofSet?.length === 0) {
    throw new InputError(
      `The agent in ${source} has no tools that can be seen.`,
      'Choose one that has some, or export the tools themselves and name that export: agent.ts#tools',
    );
  }
  const list: unknown[] | undefined =
    !given && isCatalogue(value) ? (Object(value).tools ?? value) : undefined;
  const ofList = list?.map((tool) => entryOf(tool, undefined, source));

  const tools: LabTool[] = [];
  const faults: LoadFault[] = [];
  const validators = new Map<string, Validator>();
  const handlers = new Map<string, CallHandler>();
  for (const found of entriesIn(ofSet ?? ofList ?? value, source)) {
    try {
      const { entry, validator } = await convert(found, given?.toolsContext?.[found.name]);
      tools.push(readTool(entry));
      if (validator) validators.set(found.name, validator);
      const handler = hasLoop ? undefined : handlerOf(found, foreign?.needsApproval);
      if (handler) handlers.set(found.name, handler);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ kind: 'unreadable', tool: found.name, reason: error.message, mend: error.fix });
    }
  }
  checkNames(tools, source);
  const [first] = faults;
  if (first && tools.length === 0) throw new InputError(`${source}: ${first.reason}`, first.mend);

  const request: Omit<LoadedTools, 'tools'> = given
    ? requestOfSet(given, ofSet ?? [], source)
    : requestAround(value, source);
  const offered = tools.filter(({ name }) => !request.deferred?.includes(name));
  const settings = given && needsCallOptions(given) ? { ...given, prepareCall: undefined } : given;
  return {
    ...request,
    tools,
    caveats: [
      ...(request.caveats ?? []),
      ...(foreign?.caveats ?? []).flatMap((caveat) => (caveat ? `${source}: ${caveat}.` : [])),
    ],
    handlers: given || list?.some(translatedTool) || handlers.size > 0 ? handlers : undefined,
    loop: hasLoop && settings ? loopOf(settings, { ...request, tools: offered }) : undefined,
    faults: [...faults, ...factoriesIn(given?.tools ?? {}).map(factoryFault)],
    validators,
    model: given && modelOf(given),
    close() {},
  };
}
