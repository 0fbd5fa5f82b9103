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

type ReplyProps = Pick<ShownRun, 'source' | 'reply' | 'result'>;

function Reply({ source, reply, result }: ReplyProps): JSX.Element | null {
  if ((result ?? reply) === undefined) return null;
  const noReply =
    source.kind === 'offline' ? 'None: the router picks tools and writes no text.' : 'None.';
  return (
    <li class="step reply">
      <h3>{result ? 'Result' : 'Reply'}</h3>
      {result && <pre>{result}</pre>}
      {reply && <blockquote>{reply}</blockquote>}
      {reply === '' && <p class="faint">{noReply}</p>}
    </li>
  );
}

export function Timeline({ run, scale }: Props): JSX.Element {
  const { source, turns = [{ question: '', firstStep: 0, reply: '' }] } = run;
  const sections = turns.map(({ question, firstStep, reply: said }, turn) => {
    const next = turns[turn + 1];
    const steps = run.steps.slice(firstStep, next?.firstStep);
    const { reply, result } = next ? { reply: said.trim(), result: undefined } : run;
    return (
      <section key={turn} class="turn">
        {run.turns && (
          <h3>
            <span class="tag">Turn {turn + 1}</span> {question}
          </h3>
        )}
        <ol class="steps">
          {steps.map((step, index) => (
            <StepCard
              key={index}
              {...{ step, source, scale }}
              isOver={run.outcome !== undefined}
              number={firstStep + index + 1}
              isReply={index === steps.length - 1 && step.text.trim() === reply}
            />
          ))}
          <Reply {...{ source, reply, result }} />
        </ol>
      </section>
    );
  });
  return (
    <>
      <Totals run={run} />
      {sections}
    </>
  );
}
