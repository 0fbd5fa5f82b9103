// The chat page without a browser: the SDK's own chat client, talking to the route over HTTP.
import { AsyncResource } from 'node:async_hooks';
import {
  AbstractChat,
  type ChatState,
  DefaultChatTransport,
  isToolUIPart,
  type UIMessage,
} from 'ai';
import { refusalOf } from '../kit/refusal.ts';
import { type Route, serve } from '../kit/server.ts';

function stateOf(messages: UIMessage[], onChange: () => void): ChatState<UIMessage> {
  const state: ChatState<UIMessage> = {
    status: 'ready',
    error: undefined,
    messages,
    snapshot: (thing) => structuredClone(thing),
    popMessage: () => void state.messages.pop(),
    pushMessage: (message) => state.replaceMessage(state.messages.length, message),
    replaceMessage(index, message) {
      state.messages[index] = structuredClone(message);
      onChange();
    },
  };
  return state;
}

export class ChatPage extends AbstractChat<UIMessage> {
  /** Called whenever more of a reply has arrived. */
  onChange?: () => void;
  #lastPost: Parameters<typeof fetch> = [''];

  constructor(url: string, messages: UIMessage[]) {
    const post: typeof fetch = (...request) => {
      this.#lastPost = request;
      return fetch(...request);
    };
    const transport = new DefaultChatTransport({ api: `${url}/api/chat`, fetch: post });
    super({ transport, state: stateOf(messages, () => this.onChange?.()) });
  }

  get #parts(): UIMessage['parts'] {
    return this.lastMessage?.role === 'assistant' ? this.lastMessage.parts : [];
  }

  get reply(): string {
    return this.#parts.flatMap((part) => (part.type === 'text' && part.text) || []).join('\n');
  }

  /** The calls that show Approve and Refuse. */
  get waiting(): { id: string; call: string; input: unknown }[] {
    return this.#parts.flatMap((part) =>
      isToolUIPart(part) && part.state === 'approval-requested'
        ? {
            id: part.approval.id,
            input: part.input,
            call: `${part.type.slice('tool-'.length)} ${JSON.stringify(part.input)}`,
          }
        : [],
    );
  }

  /** Answers every waiting call, and lets the agent go on. */
  async decide(approves: (call: string) => boolean | Promise<boolean>): Promise<void> {
    for (const { id, call, input } of this.waiting) {
      const approved = await approves(call);
      const reason = approved ? undefined : refusalOf(input);
      await this.addToolApprovalResponse({ id, approved, reason });
    }
    await this.sendMessage();
  }

  /** Posts the last request once more, as a retry after a dropped connection would. */
  async resend(): Promise<void> {
    await (await fetch(...this.#lastPost)).text();
  }
}

/** Serves the route on a free port while `visit` runs. What the route throws is thrown from here. */
export async function withChatPage<T>(
  route: Route,
  visit: (page: ChatPage) => Promise<T>,
  messages: UIMessage[] = [],
): Promise<T> {
  const thrown: unknown[] = [];
  // Bound, so that the route's model calls belong to the run that opened the page.
  const watched = AsyncResource.bind(async (request: Request): Promise<Response> => {
    try {
      const response = await route(request);
      if (response instanceof Response) return response;
      throw new Error('POST did not return a Response.');
    } catch (error) {
      thrown.push(error);
      return new Response('The route threw.', { status: 500 });
    }
  });
  const server = await serve(watched, 0);
  return visit(new ChatPage(server.url, messages)).finally(() => {
    server.close();
    if (thrown.length > 0) throw thrown[0];
  });
}
