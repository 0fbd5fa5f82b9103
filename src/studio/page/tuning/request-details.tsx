import type { JSX } from 'preact';
import { asText } from '../../../base/json.ts';
import { hasVerdict, isPlumbingFault } from '../../../judge/outcome.ts';
import { argumentsText } from '../format.ts';
import { Button } from '../ui/controls.tsx';
import { Bars, oddsBars } from './bars.tsx';
import type { RowProps } from './request-row.tsx';
import { RowFields } from './row-fields.tsx';

/** The open row: what it should do, and the whole of each answer. */
export function RequestDetails(props: RowProps): JSX.Element {
  const { row, places, router, model, onTry, onRemove } = props;
  const { ranking = [], reason, question, args } = router.result?.decision ?? {};
  const best = ranking[0]?.score ?? 1;
  const scores = ranking.map(({ tool, score }) => ({
    tool,
    length: score / best,
    text: score.toFixed(1),
  }));
  const answer = model.result;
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
      <div class="why">
        <Bars bars={scores} places={places} />
        {argumentsText(args) && <code>{argumentsText(args)}</code>}
        <p>
          {reason ?? router.result?.outcome.happened} {question && `It would ask: ${question}`}
        </p>
      </div>
      <div class="why model">
        {answer?.odds && (
          <Bars bars={oddsBars(answer.odds, answer.calls[0]?.tool ?? null)} places={places} />
        )}
        {answer?.calls.map(({ tool, args }, index) => (
          <code key={index}>
            {tool} {argumentsText(args)}
          </code>
        ))}
        {answer &&
          (answer.calls.length === 0 ||
            answer.case.steps ||
            isPlumbingFault(answer.outcome.kind)) && <p>{answer.outcome.happened}</p>}
      </div>
      {missed && (
        <p class="note">
          <b>{missed === answer ? 'The model' : 'The router'} missed it.</b> {missed.outcome.advice}
        </p>
      )}
    </div>
  );
}
