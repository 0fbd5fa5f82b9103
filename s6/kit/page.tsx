/** @jsxImportSource react */
// The chat page. The SDK's Chat keeps the messages, posts all of them to /api/chat, and reads the stream.
import { Chat, useChat } from '@ai-sdk/react';
import {
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  type UIMessage,
} from 'ai';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { refusalOf } from './refusal.ts';
import { ToolCall, type ToolPart } from './tool-call.tsx';

const chat = new Chat({
  sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
});

const lastCalls = (): ToolPart[] => chat.lastMessage?.parts.filter(isToolUIPart) ?? [];
const hasCall = (state: ToolPart['state']): boolean => lastCalls().some((it) => it.state === state);
// This is how fetch says that it could not reach the server.
const isOffline = (): boolean => chat.error instanceof TypeError;

/** A model cannot be sent a call that has no result, such as one that Stop cut short. */
function closeCall(part: UIMessage['parts'][number]): UIMessage['parts'] {
  if (!isToolUIPart(part) || part.state.startsWith('output-')) return [part];
  if (!part.approval?.approved) return [];
  return [{ ...part, state: 'output-error', errorText: 'It was not confirmed.' } as ToolPart];
}

/** Returns false if the text has to wait. */
async function send(text: string): Promise<boolean> {
  // A decision that was lost on its way goes first. Sent twice, it still books once.
  if (hasCall('approval-responded')) {
    await chat.sendMessage();
    const mayYetArrive = hasCall('approval-responded') && (isOffline() || !chat.error);
    if (mayYetArrive || (!chat.error && hasCall('approval-requested'))) return false;
  }
  chat.messages = chat.messages
    .map((message) => ({ ...message, parts: message.parts.flatMap(closeCall) }))
    .filter(({ parts }) => parts.length > 0);
  chat.sendMessage({ text });
  return true;
}

/** Goes on from where the reply broke off, so that nothing that was done is done again. */
function retry(): void {
  const isCutShort = hasCall('input-streaming') || hasCall('input-available');
  const last = chat.lastMessage;
  if (last && isCutShort) {
    chat.messages = chat.messages.with(-1, { ...last, parts: last.parts.flatMap(closeCall) });
  }
  chat.sendMessage();
}

function explain(error: Error): string {
  if (lastCalls().some(({ approval, state }) => approval && state === 'output-available'))
    return 'What you approved is done, so do not ask for it again. Only the reply failed.';
  return isOffline() ? 'The server cannot be reached.' : error.message;
}

function Page(): ReactNode {
  const [draft, setDraft] = useState('');
  const { messages, status, error } = useChat({ chat });
  const input = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const followsReply = useRef(true);
  const isBusy = status === 'submitted' || status === 'streaming';
  const needsDecision = hasCall('approval-requested');
  const canRetry = !isBusy && !needsDecision && (error || hasCall('approval-responded'));

  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    if (followsReply.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });

  function decide(id: string, approved: boolean): void {
    const call = lastCalls().find(({ approval }) => approval?.id === id);
    const reason = approved ? undefined : refusalOf(call?.input);
    chat.addToolApprovalResponse({ id, approved, reason });
    input.current?.focus();
  }

  function renderMessage({ id, role, parts }: UIMessage, at: number): ReactNode {
    const isOpen = at === messages.length - 1 && (isBusy || needsDecision || canRetry);
    const hasWords = parts.some((part) => part.type === 'text' && part.text.trim());
    return (
      <article key={id} className={role} aria-label={role === 'user' ? 'You' : 'TripMate'}>
        {parts.map((part, index) => {
          const key = `${id}-${index}`;
          if (part.type === 'text') return <p key={key}>{part.text}</p>;
          return isToolUIPart(part) && <ToolCall key={key} part={part} decide={decide} />;
        })}
        {!hasWords && !isOpen && <p className="quiet">TripMate wrote no reply.</p>}
      </article>
    );
  }

  return (
    <>
      <div
        role="log"
        ref={log}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          followsReply.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        {messages.map(renderMessage)}
        {messages.at(-1)?.role === 'user' && !isBusy && !error && (
          <p className="quiet">TripMate wrote no reply.</p>
        )}
      </div>
      {error && <p role="alert">{explain(error)}</p>}
      {canRetry && (
        <button type="button" onClick={retry}>
          Resume
        </button>
      )}
      <p role="status">{isBusy ? 'Writing…' : needsDecision && 'Approve or refuse to go on.'}</p>
      <form
        onSubmit={async (event) => {
          event.preventDefault();
          followsReply.current = true;
          setDraft('');
          input.current?.focus();
          if (!(await send(draft))) setDraft(draft);
        }}
      >
        <input
          ref={input}
          aria-label="Message"
          placeholder="Where can I stay in Lisbon?"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" disabled={isBusy || needsDecision || !draft.trim()}>
          Send
        </button>
        <button type="button" disabled={!isBusy} onClick={() => chat.stop()}>
          Stop
        </button>
      </form>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<Page />);
