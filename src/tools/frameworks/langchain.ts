// LangChain and LangGraph.
import { messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { ask, type Fields, type Framework, type FrameworkAgent, has, listIn } from './framework.ts';

const APPROVAL_MIDDLEWARE = 'HumanInTheLoopMiddleware';

/** A ToolNode has its tools as a field, and a model keeps them where `bindTools` put them. */
function toolsOfRunnable(runnable: unknown): Fields[] {
  const { tools, kwargs, config, defaultOptions } = Object(runnable);
  return listIn(tools ?? kwargs?.tools ?? config?.tools ?? defaultOptions?.tools);
}

/**
 * The middleware keeps its list to itself, so it is shown the call. It asks a person by
 * interrupting its graph, and outside a graph that throws.
 */
async function interrupts(middleware: Fields, name: string, args: unknown): Promise<boolean> {
  const toolCall = { type: 'tool_call', id: 'call', name, args };
  const message = { [Symbol.for('langchain.message')]: true, type: 'ai', tool_calls: [toolCall] };
  const state = { messages: [{ ...message, content: '', getType: () => 'ai' }] };
  const runtime = { context: {} };
  try {
    await ask(middleware.afterModel, 'hook', state, runtime);
    await ask(middleware, 'wrapToolCall', { toolCall, state, runtime }, () => {});
    return false;
  } catch (error) {
    if (messageOf(error).includes('interrupt()')) return true;
    throw error;
  }
}

/** What `createAgent` was given. */
function readOptions(options: Fields): FrameworkAgent {
  const middleware = listIn(options.middleware);
  const guards = middleware.filter(({ name }) => name === APPROVAL_MIDDLEWARE);
  const others = middleware.filter((each) => !guards.includes(each)).map(({ name }) => name);
  return {
    tools: [options, ...middleware].flatMap(({ tools }) => listIn(tools)),
    instructions: options.systemPrompt,
    async needsApproval(name, input) {
      const answers = await Promise.all(guards.map((guard) => interrupts(guard, name, input)));
      return answers.includes(true);
    },
    caveats: [
      others.length > 0 && `this middleware is not run: ${others.join(', ')}`,
      Boolean(options.responseFormat) && 'responseFormat is not applied',
    ],
  };
}

function readGraph(graph: Fields): FrameworkAgent {
  const nodes = Object.entries<Fields>(Object(graph.builder ?? graph).nodes ?? {});
  const toolsIn = (list: typeof nodes): Fields[] =>
    list.flatMap(([, { runnable }]) => toolsOfRunnable(runnable));
  const stops = [graph.interruptBefore].flat();
  const guarded = toolsIn(nodes.filter(([name]) => stops.includes(name) || stops.includes('*')));
  return {
    tools: [...new Set([...toolsOfRunnable(graph), ...toolsIn(nodes)])],
    needsApproval: async (name) => guarded.some((tool) => tool.name === name),
    caveats: [
      nodes.length > 0 &&
        "a graph hides its prompt and its routes, so no instructions are sent and every node's tools are offered. To send them: export const agent = { instructions, tools }",
    ],
  };
}

function isMadeByCreateAgent(value: Fields): boolean {
  return has(value, 'invoke') && isRecord(value.options) && 'model' in value.options;
}

export const langChain: Framework = {
  asTool({ name, description, schema, lc_runnable: isRunnable }) {
    // bindTools also takes these three fields as a plain object.
    const isTool = typeof name === 'string' && schema && (isRunnable || description !== undefined);
    return isTool ? { name, description, inputSchema: schema } : undefined;
  },
  isAgent: (value) =>
    isMadeByCreateAgent(value) ||
    Boolean(value.lg_is_pregel) ||
    (has(value, 'addNode') && has(value, 'compile') && !value.compiled) ||
    Boolean(value.lc_runnable && toolsOfRunnable(value).length > 0 && !value.tools),
  readAgent: async (agent) =>
    isMadeByCreateAgent(agent) ? readOptions(Object(agent.options)) : readGraph(agent),
};
