/** @jsxImportSource react */
// The chat page. useChat keeps the messages, posts all of them to /api/chat, and reads the stream.
import { useChat } from '@ai-sdk/react';
import {
  type DynamicToolUIPart,
  getToolName,
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  type ToolUIPart,
} from 'ai';
import { type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

interface ToolCallProps {
  part: ToolUIPart | DynamicToolUIPart;
  decide(decision: { id: string; approved: boolean; reason?: string }): void;
}

function ToolCall({ part, decide }: ToolCallProps): ReactNode {
  return (
    <div className="tool">
      <code>
        → {getToolName(part)} {JSON.stringify(part.input)}
      </code>
      {part.state === 'output-available' && <code>← {JSON.stringify(part.output)}</code>}
      {part.state === 'output-error' && <code>← {part.errorText}</code>}
      {part.state === 'output-denied' && <code>← refused</code>}
      {part.state === 'approval-requested' && !part.approval.isAutomatic && (
        <div>
          <button type="button" onClick={() => decide({ id: part.approval.id, approved: true })}>
            Approve
          </button>
          <button
            type="button"
            onClick={() =>
              decide({ id: part.approval.id, approved: false, reason: 'The traveller said no.' })
            }
          >
            Refuse
          </button>
        </div>
      )}
    </div>
  );
}

function Chat(): ReactNode {
  const [draft, setDraft] = useState('');
  const { messages, sendMessage, addToolApprovalResponse, status, error } = useChat({
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const isBusy = status === 'submitted' || status === 'streaming';
  // A call with no decision has no result, and a model cannot be sent such a conversation.
  const needsDecision = messages
    .at(-1)
    ?.parts.some((part) => isToolUIPart(part) && part.state === 'approval-requested');

  useEffect(() => {
    if (messages.length > 0) scrollTo(0, document.body.scrollHeight);
  }, [messages]);

  return (
    <>
      <div role="log">
        {messages.map(({ id, role, parts }) => (
          <article key={id} className={role} aria-label={role === 'user' ? 'You' : 'TripMate'}>
            {parts.map((part, index) => {
              const key = `${id}-${index}`;
              if (part.type === 'text') return <p key={key}>{part.text}</p>;
              if (!isToolUIPart(part)) return null;
              return <ToolCall key={key} part={part} decide={addToolApprovalResponse} />;
            })}
          </article>
        ))}
      </div>
      {error && <p role="alert">{error.message}</p>}
      <p role="status">{isBusy ? 'Writing…' : needsDecision && 'Approve or refuse to go on.'}</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          sendMessage({ text: draft });
          setDraft('');
        }}
      >
        <input
          aria-label="Message"
          placeholder="Where can I stay in Lisbon?"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" disabled={isBusy || needsDecision || !draft.trim()}>
          Send
        </button>
      </form>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<Chat />);
