import { InputError, messageOf } from '../base/errors.ts';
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
import { catalogueFrom, entriesIn, readTool, schemaKeyOf } from './from-json.ts';
import type {
  CallHandler,
  LabTool,
  LoadedTools,
  LoadFault,
  OpenTools,
  Validator,
} from './lab-tool.ts';
import { isAgent, isTool, isToolSet } from './recognize.ts';
import { requestAround } from './saved-request.ts';

type Fields = Record<string, unknown>;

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

function entriesOfSet(given: GivenSettings, source: string): Fields[] {
  const tools = given.tools ?? {};
  // An agent's code may bring in a tool that activeTools leaves out.
  const later = given.prepareStep || given.prepareCall ? Object.keys(tools) : [];
  return [...new Set([...activeNames(given), ...later])].flatMap((name) => {
    const tool = tools[name];
    if (!isTool(tool)) return [];
    if (tool.inputSchema || !tool.parameters) return [{ ...tool, name }];
    throw new InputError(
      `${source}: ${name} has no inputSchema, so the AI SDK would send an empty one.`,
      'Since AI SDK 5, "parameters" is called "inputSchema". Rename it.',
    );
  });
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
    mend: `Export what it returns. For a file that does so, add #${name} to this one's path.`,
  };
}

/** Reads an agent, a set of AI SDK tools or a plain catalogue. No tool's `execute` is touched. */
export async function toolsFromCode(value: unknown, source: string): Promise<OpenTools> {
  const given: GivenSettings | undefined = isAgent(value)
    ? settingsGivenTo(value)
    : isToolSet(value)
      ? { tools: value }
      : undefined;
  const ofSet = given && entriesOfSet(given, source);
  if (ofSet?.length === 0)
    throw new InputError(`The agent in ${source} has no tools.`, 'Choose one that has some.');

  const tools: LabTool[] = [];
  const faults: LoadFault[] = [];
  const validators = new Map<string, Validator>();
  const handlers = new Map<string, CallHandler>();
  const hasLoop = isAgent(value) && isRecord(value.settings);
  for (const found of entriesIn(ofSet ?? value, source)) {
    try {
      const { entry, validator } = await convert(found, given?.toolsContext?.[found.name]);
      tools.push(readTool(entry));
      if (validator) validators.set(found.name, validator);
      const handler = hasLoop ? undefined : handlerOf(found);
      if (handler) handlers.set(found.name, handler);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ kind: 'unreadable', tool: found.name, reason: error.message, mend: error.fix });
    }
  }
  const [first] = faults;
  if (first && tools.length === 0) throw new InputError(`${source}: ${first.reason}`, first.mend);

  const request: Omit<LoadedTools, 'tools'> = given
    ? requestOfSet(given, ofSet ?? [], source)
    : requestAround(value, source);
  const offered = tools.filter(({ name }) => !request.deferred?.includes(name));
  const settings = given && needsCallOptions(given) ? { ...given, prepareCall: undefined } : given;
  return {
    ...catalogueFrom(tools, source),
    ...request,
    handlers: given && handlers,
    loop: hasLoop && settings ? loopOf(settings, { ...request, tools: offered }) : undefined,
    faults: [...faults, ...factoriesIn(given?.tools ?? {}).map(factoryFault)],
    validators,
    model: given && modelOf(given),
    close() {},
  };
}
