import type {
  LanguageModelV4Message as Message,
  LanguageModelV4Middleware as Middleware,
} from '@ai-sdk/provider';
import type { CallOptions, Content } from './define-model.ts';
import { mapStream } from './streams.ts';

/** Numbers, not letters: Ollama's parser finds "tool_c" in "</tool_call>" and reports that tool. */
export function neutralName(index: number): string {
  return `tool_${index + 1}`;
}

/** Text that speaks of tools by their neutral names, with the real ones put back. */
export function withRealNames(text: string, tools: readonly { name: string }[] = []): string {
  return text.replace(
    /\btool_([1-9]\d*)\b/g,
    (neutral, place) => tools[place - 1]?.name ?? neutral,
  );
}

function rename<Part extends object>(part: Part, names: Map<string, string>): Part {
  const name = 'toolName' in part ? names.get(String(part.toolName)) : undefined;
  return name ? { ...part, toolName: name } : part;
}

/** A reply with the neutral names that the model wrote, from one that has the real names back. */
export function neutralContent(content: Content[], tools: { name: string }[]): Content[] {
  const neutral = new Map(tools.map(({ name }, index) => [name, neutralName(index)]));
  return content.map((part) => rename(part, neutral));
}

/** The same request with neutral names for its tools. */
export function withNeutralNames<
  Request extends Pick<CallOptions, 'prompt' | 'toolChoice'> & { tools?: { name: string }[] },
>(request: Request): Request {
  const neutral = new Map(request.tools?.map(({ name }, index) => [name, neutralName(index)]));
  return {
    ...request,
    tools: request.tools?.map((tool, index) => ({ ...tool, name: neutralName(index) })),
    toolChoice: request.toolChoice && rename(request.toolChoice, neutral),
    prompt: request.prompt.map((message) =>
      message.role === 'system'
        ? message
        : ({
            ...message,
            content: message.content.map((part) => rename(part, neutral)),
          } as Message),
    ),
  };
}

/** Sends the tools under neutral names, so that their descriptions alone decide. */
export const hidingNames: Middleware = {
  specificationVersion: 'v4',
  async wrapGenerate({ model, params }) {
    const reply = await model.doGenerate(withNeutralNames(params));
    return { ...reply, content: reply.content.map((part) => withRealName(part, params)) };
  },
  async wrapStream({ model, params }) {
    const streamed = await model.doStream(withNeutralNames(params));
    return mapStream(streamed, (part) => withRealName(part, params));
  },
};

function withRealName<Part extends object>(part: Part, { tools }: CallOptions): Part {
  if (!('toolName' in part)) return part;
  return { ...part, toolName: withRealNames(String(part.toolName), tools) };
}
