import { generateText, type ModelMessage, type ToolResultPart } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { instructions, runTool, tools } from '../tools.ts';

// 1: one call   2: two calls in one reply   3: a tool that throws
const QUERY_TO_RUN = 1;

export async function answer(question: string): Promise<string> {
  const messages: ModelMessage[] = [{ role: 'user', content: question }];
  // TODO 1, done: the loop ends when the model asks for nothing, or when the cap is reached.
  for (let step = 1; step <= 6; step++) {
    const result = await generateText({ model, instructions, tools, messages });
    if (result.toolCalls.length === 0) return result.text;
    // TODO 2, done: first what the model asked for, then what came of it.
    messages.push(...result.responseMessages);
    messages.push({
      role: 'tool',
      content: await Promise.all(result.staticToolCalls.map(resultOf)),
    });
  }
  return 'Sorry, I could not finish that.';
}

type Call = Parameters<typeof runTool>[0] & { toolCallId: string };

/** Runs one call, and wraps what it returned in the form that a tool message holds. */
export async function resultOf(call: Call): Promise<ToolResultPart> {
  const part = {
    type: 'tool-result',
    toolCallId: call.toolCallId,
    toolName: call.toolName,
  } as const;
  // TODO 3, done: an error is a result like any other, so the model can read it and go on.
  try {
    return { ...part, output: { type: 'json', value: await runTool(call) } };
  } catch (error) {
    return { ...part, output: { type: 'error-text', value: String(error) } };
  }
}

// The SDK's own loop, to compare with yours: npm run f8 -- --compare
export { agent } from '../tools.ts';

await run(import.meta.url, answer, QUERY_TO_RUN);
