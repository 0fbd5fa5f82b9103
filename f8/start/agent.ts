import { generateText, type ModelMessage, type ToolResultPart } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { instructions, runTool, tools } from '../tools.ts';

// 1: one call   2: two calls in one reply   3: a tool that throws
const QUERY_TO_RUN = 1;

export async function answer(question: string): Promise<string> {
  const messages: ModelMessage[] = [{ role: 'user', content: question }];
  // TODO 1: This calls the model once. Call it again until a reply asks for no tool, and return
  // that reply's text. After ten calls at most, give up and tell the traveller so.
  const result = await generateText({ model, instructions, tools, messages });
  // TODO 2: Before the next call, add the model's reply to the messages. Then add a tool message
  // with a result for each of result.staticToolCalls. Query 2 should report both cities.
  return result.text;
}

type Call = Parameters<typeof runTool>[0] & { toolCallId: string };

/** Runs one call, and wraps what it returned in the form that a tool message holds. */
export async function resultOf(call: Call): Promise<ToolResultPart> {
  const part = {
    type: 'tool-result',
    toolCallId: call.toolCallId,
    toolName: call.toolName,
  } as const;
  // TODO 3: When the tool throws, so does your loop. Give the model the error's message as the
  // result instead. Query 3 should end in a reply.
  return { ...part, output: { type: 'json', value: await runTool(call) } };
}

// The SDK's own loop, to compare with yours: npm run f8 -- --compare
export { agent } from '../tools.ts';

await run(import.meta.url, answer, QUERY_TO_RUN);
