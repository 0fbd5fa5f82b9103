import type { JSX } from 'preact';
import type { ShownRun } from '../../server/run-view.ts';
import { duration } from '../format.ts';
import { StepCard } from './step.tsx';

function Totals({ run: { steps, toolCalls, usage, ms, source } }: { run: ShownRun }): JSX.Element {
  const totals: [string, string | number | undefined][] = [
    ['Model calls', steps.length],
    ['Tool calls', toolCalls],
    ['Tokens in', usage?.inputTokens.toLocaleString('en-US')],
    ['Tokens out', usage?.outputTokens.toLocaleString('en-US')],
    [
      source.kind === 'recording' ? 'Calls took' : 'Time',
      source.kind === 'you' ? undefined : duration(ms),
    ],
  ];
  return (
    <dl class="totals">
      {totals.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  run: ShownRun;
  scale: number;
}

export function Timeline({ run, scale }: Props): JSX.Element {
  const { steps, source, reply, result } = run;
  const noReply =
    source.kind === 'offline' ? 'None: the router picks tools and writes no text.' : 'None.';
  return (
    <>
      <Totals run={run} />
      <ol class="steps">
        {steps.map((step, index) => (
          <StepCard
            key={index}
            step={step}
            number={index + 1}
            source={source}
            scale={scale}
            isReply={index === steps.length - 1 && step.text.trim() === reply}
          />
        ))}
        {(result ?? reply) !== undefined && (
          <li class="step reply">
            <h3>{result ? 'Result' : 'Reply'}</h3>
            {result && <pre>{result}</pre>}
            {reply && <blockquote>{reply}</blockquote>}
            {reply === '' && <p class="faint">{noReply}</p>}
          </li>
        )}
      </ol>
    </>
  );
}
