import type { JSX } from 'preact';
import type { Source } from '../../../model/connection.ts';
import type { CallView, StepView } from '../../server/run-view.ts';
import { duration } from '../format.ts';
import { Icon } from '../ui/icon.tsx';
import { ReadText } from '../ui/read-text.tsx';
import { ContextBar } from './context-bar.tsx';
import { Sent } from './sent.tsx';

const WITHOUT_RESULT: Record<Exclude<CallView['status'], 'done'>, string> = {
  failed: 'The tool failed.',
  invalid: 'Not run.',
  denied: 'Not run: permission was refused.',
  dropped: 'Not run: middleware removed this call.',
  'awaiting-approval': 'Waits for approval.',
  'not-run': 'Not run.',
};

function whyNoResult({ status, error = '' }: CallView, isOver: boolean): string {
  // The code may turn a call down by itself, and then only its own reason is true.
  if (status === 'denied' && error) return `Not run. The model was told: ${error}`;
  if (status === 'awaiting-approval' && isOver) {
    return 'Not run: it needs approval, and the code ended without asking for that.';
  }
  return status === 'done' ? '' : `${WITHOUT_RESULT[status]} ${error}`;
}

function ToolCall({ call, isOver }: { call: CallView; isOver: boolean }): JSX.Element {
  const { name, origins, status, output } = call;
  return (
    <div class="call">
      <p class="call-line">
        <Icon name="right" />
        <code class="name">{name}</code>
      </p>
      <ul class="origins">
        {origins.map(({ parameter, value, from, label }) => (
          <li key={parameter}>
            <code>
              {parameter}: <b>{JSON.stringify(value)}</b>
            </code>
            <span class="origin" data-from={from}>
              {from === 'nowhere' && <Icon name="warning" />}
              {label}
            </span>
          </li>
        ))}
      </ul>
      <p class={`call-line returned ${status}`}>
        <Icon name="left" />
        {status === 'done' ? <code>{String(output)}</code> : whyNoResult(call, isOver)}
      </p>
    </div>
  );
}

interface Props {
  step: StepView;
  number: number;
  source: Source;
  scale: number;
  /** Its text is shown below, as the run's reply. */
  isReply: boolean;
  /** The run has ended. */
  isOver: boolean;
}

export function StepCard({ step, number, source, scale, isReply, isOver }: Props): JSX.Element {
  const { usage, stopReason, text, reason, error } = step;
  return (
    <li class="step" data-number={number}>
      <header>
        <h3>Model call {number}</h3>
        <span class="tag">stop reason: {stopReason}</span>
        <span class="facts">
          {usage && `${usage.inputTokens} in · ${usage.outputTokens} out · `}
          {source.kind !== 'you' && duration(step.ms)}
        </span>
      </header>
      {step.ownPrompt.map(({ role, text }) => (
        <p key={role} class="own-prompt" title={text}>
          <b>{role === 'system' ? 'Instructions' : 'Prompt'}</b> {text}
        </p>
      ))}
      <ContextBar
        split={step.split}
        scale={scale}
        window={source.window}
        isCounted={Boolean(usage)}
      />
      <details>
        <summary>
          <Icon name="chevron" />
          What was sent
        </summary>
        <Sent {...step.sent} />
      </details>
      {step.read && (
        <details>
          <summary>
            <Icon name="chevron" />
            The text that the model read
          </summary>
          <ReadText {...step.read} />
        </details>
      )}
      {reason && <p class="said">{reason}</p>}
      {error && <p class="said">No reply: {error}</p>}
      {text.trim() && !isReply && <blockquote>{text.trim()}</blockquote>}
      {step.calls.map((call) => (
        <ToolCall key={call.id} call={call} isOver={isOver} />
      ))}
    </li>
  );
}
