import type {
  JSONValue,
  LanguageModelV4Message as Message,
  LanguageModelV4ToolResultOutput as ToolOutput,
} from '@ai-sdk/provider';
import { tryParseJson } from '../../base/json.ts';
import { type Content, toolCallsIn } from '../../model/define-model.ts';
import { callOptionsOf } from '../../model/request.ts';
import type { AgentSettings } from '../../tools/lab-tool.ts';
import type { CallAnswer, Opening, Stage } from '../../tools/stage.ts';

type Said = Extract<Message, { role: 'assistant' }>['content'];

function saidIn(content: Content[]): Said {
  return content.flatMap((part): Said => {
    // Gemini wants its thought signatures back.
    const providerOptions = part.providerMetadata;
    if (part.type === 'text' || part.type === 'reasoning') {
      const isEmpty = part.type === 'text' && !part.text;
      return isEmpty ? [] : [{ type: part.type, text: part.text, providerOptions }];
    }
    if (part.type !== 'tool-call') return [];
    const { type, toolCallId, toolName } = part;
    return [{ type, toolCallId, toolName, input: tryParseJson(part.input) ?? {}, providerOptions }];
  });
}

function outputOfAnswer({ error, output, result = null }: CallAnswer): ToolOutput {
  if (error !== undefined) return { type: 'error-text', value: error };
  if (output) return output;
  return typeof result === 'string'
    ? { type: 'text', value: result }
    : { type: 'json', value: result as JSONValue };
}

/** The loop for tools that come with no agent: it goes on for as long as the case does. */
export async function runPlainLoop(
  { instructions, tools, messages }: Opening,
  stage: Stage,
  settings?: AgentSettings,
): Promise<undefined> {
  let prompt: Message[] = instructions
    ? [{ role: 'system', content: instructions }, ...messages]
    : messages;
  for (;;) {
    const request = callOptionsOf({ prompt, tools, toolChoice: { type: 'auto' } });
    const reply = await stage.reply({ ...request, ...settings });
    if (!reply) return;
    prompt = [...prompt, { role: 'assistant', content: saidIn(reply.content) }];

    const calls = toolCallsIn(reply.content);
    const answers = await Promise.all(calls.map(({ toolCallId }) => stage.answer(toolCallId)));
    const asked = calls.filter((_call, at) => answers[at]?.needsApproval);
    for (const { toolCallId } of asked) {
      await stage.update(toolCallId, { status: 'awaiting-approval', asked: true });
    }
    const cue = calls.length === 0 || asked.length > 0 ? await stage.handBack() : { approved: {} };
    if (!cue) return;
    if ('message' in cue) {
      prompt.push({ role: 'user', content: [{ type: 'text', text: cue.message }] });
      continue;
    }
    const content = calls.map(({ toolCallId, toolName }, at) => {
      const isDenied = cue.approved[toolCallId] === false;
      const output: ToolOutput = isDenied
        ? { type: 'execution-denied' }
        : outputOfAnswer(answers[at] ?? {});
      return { type: 'tool-result' as const, toolCallId, toolName, output };
    });
    prompt.push({ role: 'tool', content });
  }
}
