// In Genkit, a tool, a flow, a prompt and an agent are all functions, and calling one runs it.
import { InputError } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { ask, EMPTY_CONTEXT, type Fields, type Framework, has, listIn } from './framework.ts';

function actionOf(value: unknown): Fields {
  return Object(Object(value).__action);
}

function isPrompt(value: Fields): boolean {
  return has(value, 'render') && has(value, 'asTool');
}

/** What a prompt or an agent would send. Rendering calls no model. */
async function requestOf(value: Fields): Promise<Fields> {
  if (isPrompt(value)) return Object(await ask(value, 'render', {}));
  const render = await ask(value.__registry, 'lookupAction', `/prompt/${actionOf(value).name}`);
  if (typeof render === 'function') return render({});
  throw new Error('it has no prompt of its own name');
}

export const genkit: Framework = {
  asTool(value) {
    const { name, description, inputSchema, inputJsonSchema, actionType } = actionOf(value);
    if (!/^tool(\.v\d+)?$/.test(String(actionType))) return undefined;
    // A model is not shown the plugin's name.
    const shortName = String(name).split('/').at(-1);
    return { name: shortName, description, inputSchema: inputJsonSchema ?? inputSchema };
  },
  isAgent: (value) => isPrompt(value) || actionOf(value).actionType === 'agent',
  async readAgent(agent, source) {
    const { tools, messages, config, toolChoice } = await requestOf(agent);
    const registry = agent.__registry ?? Object(await ask(agent, 'asTool')).__registry;
    async function lookUp(tool: unknown): Promise<unknown> {
      if (typeof tool !== 'string') return Object(tool).__action ? tool : lookUp(Object(tool).name);
      const found = await ask(registry, 'lookupAction', `/tool/${tool}`);
      if (found) return found;
      throw new InputError(
        `${source} names the tool ${tool}, which is not defined.`,
        'Import the file that defines it.',
      );
    }
    return {
      tools: await Promise.all(listIn(tools).map(lookUp)),
      instructions: listIn(messages).filter(({ role }) => role === 'system'),
      settings: { ...Object(config), toolChoice },
      caveats: [EMPTY_CONTEXT],
    };
  },
  registeredIn(value) {
    const { actionsById } = Object(value.registry ?? value.__registry);
    if (!isRecord(actionsById)) return undefined;
    const actions = Object.values(actionsById).filter((action) => genkit.asTool(Object(action)));
    return Object.fromEntries(actions.map((action) => [actionOf(action).name, action]));
  },
};
