import type { ComponentChildren, JSX } from 'preact';
import { isPlumbingFault, isTaskFault } from '../../../judge/outcome.ts';
import { chanceOfPick } from '../../../lab/explain/odds.ts';
import type { TriedResult } from '../../server/try-requests.ts';
import { argumentsText, percent } from '../format.ts';
import { Icon } from '../ui/icon.tsx';
import { Loading, Mark } from '../ui/states.tsx';
import { oddsBars, Strip } from './bars.tsx';
import type { Change } from './tally.ts';
import { TaskStrip } from './task-path.tsx';
import { type Places, ToolName } from './tool-name.tsx';

export interface Cell {
  result?: TriedResult;
  change?: Change;
  /** The model's alone. */
  state?: 'stale' | 'asking' | 'queued' | 'unrun';
}

export function ChangeTag({
  change,
  children,
}: {
  change: Change;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <span class={`tag ${change}`}>
      <Icon name={change === 'fixed' ? 'up' : 'down'} />
      <span>{change === 'fixed' ? 'fixed' : 'broke'}</span>
      {children}
    </span>
  );
}

interface Props extends Cell {
  places: Places;
}

export function RouterCell({ result, change, places }: Props): JSX.Element {
  if (!result) return <div class="cell" />;
  if (!result.decision) {
    return (
      <div class="cell router">
        <Mark kind={result.outcome.kind} />
        <p class="pick">Not sent</p>
        <p class="detail" title={result.outcome.happened}>
          {result.outcome.happened}
        </p>
      </div>
    );
  }
  const { status, tool, args, missing, tied, closest } = result.decision;
  const detail = {
    decided: argumentsText(args),
    ask: missing.length > 0 ? `for ${missing.join(', ')}` : 'yes or no',
    unresolved: tied.join(' or '),
    refused: closest ? `nearest: ${closest}` : 'nothing fits',
  }[status];
  return (
    <div class="cell router">
      <Mark kind={result.outcome.kind} />
      <p class="pick">
        <ToolName tool={tool} places={places} />
        {change && <ChangeTag change={change} />}
      </p>
      <p class="detail" title={detail}>
        <b>{status}</b> {detail}
      </p>
    </div>
  );
}

/** Where a task went wrong, or else the last words of its reply. */
function endOfTask({ case: { steps = [] }, outcome, replies }: TriedResult): string {
  if (outcome.step === undefined) return replies.findLast(({ text }) => text.trim())?.text ?? '';
  return `step ${outcome.step + 1} of ${steps.length}: ${outcome.kind.replaceAll('-', ' ')}`;
}

function TaskCell({ result, change, state, places }: Props & { result: TriedResult }): JSX.Element {
  return (
    <div class={`cell model ${state ?? ''}`}>
      <Mark kind={result.outcome.kind} />
      <p class="pick">
        <TaskStrip steps={result.case.steps ?? []} result={result} places={places} />
        {change && <ChangeTag change={change} />}
      </p>
      <p class="detail">{state === 'stale' ? 'older wording' : endOfTask(result)}</p>
    </div>
  );
}

export function ModelCell({ result, change, state, places }: Props): JSX.Element {
  if (state === 'asking' || state === 'queued' || !result) {
    return (
      <div class="cell model idle">
        {state === 'asking' && <Loading>Asking</Loading>}
        {state === 'queued' && 'Queued'}
        {state === 'unrun' && 'Not run'}
      </div>
    );
  }
  if (result.case.steps) return <TaskCell {...{ result, change, state, places }} />;
  const { calls, odds, outcome } = result;
  const got = calls[0]?.tool ?? null;
  const given = calls.map(({ args }) => argumentsText(args) || '{}');
  const isFault =
    isPlumbingFault(outcome.kind) ||
    isTaskFault(outcome.kind) ||
    /wrong-arguments|extra-call/.test(outcome.kind);
  return (
    <div class={`cell model ${state ?? ''}`}>
      <Mark kind={outcome.kind} />
      <p class="pick">
        <ToolName tool={got} places={places} />
        {calls.slice(1).map(({ tool }, index) => (
          <ToolName key={index} tool={tool} places={places} />
        ))}
        {change && <ChangeTag change={change} />}
      </p>
      {state === 'stale' ? (
        <p class="detail">older wording</p>
      ) : odds && !isFault ? (
        <p class="detail odds">
          <Strip bars={oddsBars(odds, got)} places={places} />
          {percent(chanceOfPick(odds, got))}
        </p>
      ) : (
        <p class="detail">
          {isFault && <b>{outcome.kind.replaceAll('-', ' ')}</b>}{' '}
          {calls.length > 1 ? given.join(' · ') : argumentsText(calls[0]?.args)}
        </p>
      )}
    </div>
  );
}
