import type { JSX } from 'preact';
import { asText } from '../../../base/json.ts';
import { hasVerdict, isPlumbingFault } from '../../../judge/outcome.ts';
import type { TriedResult } from '../../server/try-requests.ts';
import { argumentsText } from '../format.ts';
import { Button } from '../ui/controls.tsx';
import { Bars, oddsBars } from './bars.tsx';
import type { RowProps } from './request-row.tsx';
import { RowFields } from './row-fields.tsx';
import { TaskPath } from './task-path.tsx';
import { TextsRead } from './texts-read.tsx';

/** All that the model called and said, in order. */
function Replies({ replies }: TriedResult): JSX.Element {
  return (
    <ol class="replies" aria-label="The model's replies">
      {replies.map(({ user, text, calls }, at) => (
        <li key={at}>
          {user && <p>User: {user}</p>}
          {text.trim() && <blockquote>{text.trim()}</blockquote>}
          {calls.map(({ tool, args }, index) => (
            <code key={index}>
              {tool} {argumentsText(args)}
            </code>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** The open row: what it should do, and the whole of each answer. */
export function RequestDetails(props: RowProps): JSX.Element {
  const { row, places, router, model, bench, onTry, onRemove } = props;
  const { ranking = [], reason, question, args } = router.result?.decision ?? {};
  const best = ranking[0]?.score ?? 1;
  const scores = ranking.map(({ tool, score }) => ({
    tool,
    length: score / best,
    text: score.toFixed(1),
  }));
  const answer = model.result;
  const odds = answer?.odds && (
    <Bars bars={oddsBars(answer.odds, answer.calls[0]?.tool ?? null)} places={places} />
  );
  const steps = row.tried?.steps;
  // Advice on wording that has since changed would mislead.
  const missed = [model.state ? undefined : answer, router.result].find(
    (result) => result && hasVerdict(result) && result.outcome.advice,
  );

  return (
    <div class="details">
      <div class="expectation">
        <RowFields {...props} />
        {Object.entries(row.kept ?? {}).map(([name, value]) => (
          <p key={name} class="kept">
            {name}: {asText(value)}
          </p>
        ))}
        <p>
          <Button look="quiet" icon="play" disabled={!onTry} onClick={() => onTry?.()}>
            Try on the model
          </Button>
          <Button look="quiet" icon="trash" isOnce onClick={onRemove}>
            Remove
          </Button>
        </p>
      </div>
      {steps ? (
        <div class="why task">
          <TaskPath steps={steps} result={answer} />
          {answer && <h4>What the model did</h4>}
          {answer && <Replies {...answer} />}
          {odds && <h4>Its odds in model call {(answer.outcome.reply ?? 0) + 1}</h4>}
          {odds}
        </div>
      ) : (
        <>
          <div class="why">
            <Bars bars={scores} places={places} />
            {argumentsText(args) && <code>{argumentsText(args)}</code>}
            <p>
              {reason ?? router.result?.outcome.happened} {question && `It would ask: ${question}`}
            </p>
          </div>
          <div class="why model">
            {odds}
            {answer && <Replies {...answer} />}
            {answer && isPlumbingFault(answer.outcome.kind) && <p>{answer.outcome.happened}</p>}
          </div>
        </>
      )}
      {missed && (
        <p class="note">
          <b>{missed === answer ? 'The model' : 'The router'} missed it.</b> {missed.outcome.advice}
        </p>
      )}
      {bench && row.tried && answer && !model.state && (
        <TextsRead bench={bench} row={row.tried} places={places} />
      )}
    </div>
  );
}
