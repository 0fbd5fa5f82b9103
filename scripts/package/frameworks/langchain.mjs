import { DynamicTool, StructuredTool, tool } from '@langchain/core/tools';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { MessagesAnnotation, StateGraph } from '@langchain/langgraph';
import { createReactAgent, ToolNode } from '@langchain/langgraph/prebuilt';
import { createAgent, humanInTheLoopMiddleware } from 'langchain';
import { z } from 'zod';
import { FIND, FINE, INSTRUCTIONS, never } from './library.mjs';

class Fine extends StructuredTool {
  name = 'fine';
  description = FINE;
  schema = { type: 'object', properties: { cents: { type: 'number' } }, required: ['cents'] };
  _call = never;
}
const schema = z.object({ title: z.string() });
const tools = [tool(never, { name: 'find', description: FIND, schema }), new Fine()];
const model = new FakeListChatModel({ responses: [] });
const interruptOn = {
  fine: { allowedDecisions: ['approve'], when: (r) => r.toolCall.args.cents > 100 },
};

export const agent = createAgent({
  model,
  tools,
  systemPrompt: INSTRUCTIONS,
  middleware: [humanInTheLoopMiddleware({ interruptOn })],
});
export const react = createReactAgent({ llm: model, tools, prompt: INSTRUCTIONS });
export const graph = new StateGraph(MessagesAnnotation)
  .addNode('think', never)
  .addNode('act', new ToolNode(tools))
  .addEdge('__start__', 'think')
  .addEdge('think', 'act')
  .compile({ interruptBefore: ['act'] });
export const bound = model.bindTools(tools);
export const list = tools;
export const plain = new DynamicTool({ name: 'shelf', description: 'Names a shelf.', func: never });
