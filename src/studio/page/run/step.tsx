import type { JSX } from 'preact';
import type { Source } from '../../../model/connection.ts';
import type { CallView, StepView } from '../../server/run-view.ts';
import { duration } from '../format.ts';
import { Icon } from '../ui/icon.tsx';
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

function ToolCall({ call }: { call: CallView }): JSX.Element {
  const { name, origins, status, output, error = '' } = call;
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
        {status === 'done' ? <code>{String(output)}</code> : `${WITHOUT_RESULT[status]} ${error}`}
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
}

export function StepCard({ step, number, source, scale, isReply }: Props): JSX.Element {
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
      {reason && <p class="said">{reason}</p>}
      {error && <p class="said">No reply: {error}</p>}
      {text.trim() && !isReply && <blockquote>{text.trim()}</blockquote>}
      {step.calls.map((call) => (
        <ToolCall key={call.id} call={call} />
      ))}
    </li>
  );
}
