// In Genkit, a tool, a flow, a prompt and an agent are all functions, and calling one runs it.
import { isRecord } from '../../base/json.ts';
import { ask, type Fields, type Framework, has, listIn } from './framework.ts';

function actionOf(value: unknown): Fields {
  return Object(Object(value).__action);
}

function isPrompt(value: Fields): boolean {
  return has(value, 'render') && has(value, 'asTool');
}

/** The action that turns a prompt's input into a request. It calls no model. */
async function rendererOf(agent: Fields): Promise<(input: Fields) => Promise<Fields>> {
  const renderer = isPrompt(agent)
    ? await ask(agent, 'asTool')
    : await ask(agent.__registry, 'lookupAction', `/prompt/${actionOf(agent).name}`);
  if (actionOf(renderer).actionType !== 'prompt') throw new Error('it has no prompt of its own');
  return Object(renderer);
}

/** Genkit refuses a template that comes out empty, so each input is filled with its own name. */
function inputFor(renderer: unknown): Fields {
  const { inputSchema, inputJsonSchema } = Object(actionOf(renderer));
  const names = Object.keys(inputSchema?.shape ?? inputJsonSchema?.properties ?? {});
  return Object.fromEntries(names.map((name) => [name, `{${name}}`]));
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
  async readAgent(agent) {
    const render = await rendererOf(agent);
    const input = inputFor(render);
    const own: Fields = Object(await ask(agent, 'render', input));
    // Only the action looks up tools that are given by name, but it also checks its input's types.
    const isWhole = isPrompt(agent) && listIn(own.tools).every((tool) => tool.__action);
    const { tools, messages, config, toolChoice } = isWhole ? own : await render(input);
    return {
      tools: listIn(tools),
      instructions: listIn(messages).filter(({ role }) => role === 'system'),
      settings: { ...Object(config), toolChoice },
      caveats: [
        Object.keys(input).length > 0 && "each of the prompt's inputs is filled with its own name",
      ],
    };
  },
  registeredIn(value) {
    const { actionsById } = Object(value.registry ?? value.__registry);
    if (!isRecord(actionsById)) return undefined;
    const actions = Object.values(actionsById).filter((action) => genkit.asTool(Object(action)));
    return Object.fromEntries(actions.map((action) => [actionOf(action).name, action]));
  },
};
