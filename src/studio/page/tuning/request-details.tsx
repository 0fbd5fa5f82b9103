import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isRecord, tryParseJson } from '../../../base/json.ts';
import { argumentsText } from '../format.ts';
import { Button } from '../ui/controls.tsx';
import { Bars, oddsBars } from './bars.tsx';
import { isJudged, type RequestDraft } from './drafts.ts';
import type { RowProps } from './request-row.tsx';

// No tool has a space for a name.
const UNCHOSEN = ' ';

function Expectation({ row, places, onChange }: RowProps): JSX.Element {
  // What is being typed, which is not always JSON yet.
  const [typed, setTyped] = useState<string>();
  const isBad = Boolean(typed?.trim()) && !isRecord(tryParseJson(typed ?? ''));

  function typeArguments(text: string): void {
    setTyped(text);
    const args = tryParseJson(text);
    if (isRecord(args) || !text.trim()) onChange({ args: args as RequestDraft['args'] });
  }

  return (
    <>
      <label class="field">
        <span>Should go to</span>
        <select
          value={isJudged(row) ? (row.tool ?? '') : UNCHOSEN}
          onChange={(event) => {
            setTyped(undefined);
            onChange({
              tool: event.currentTarget.value || null,
              args: undefined,
              isUnsettled: false,
            });
          }}
        >
          {!isJudged(row) && (
            <option value={UNCHOSEN} disabled>
              Choose…
            </option>
          )}
          <option value="">no tool</option>
          {[...new Set([...places.keys(), row.tool ?? []].flat())].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {row.tool !== null && (
        <label class="field arguments">
          <span>{isBad ? 'Not a JSON object yet' : 'Arguments, if any'}</span>
          <input
            value={typed ?? JSON.stringify(row.args) ?? ''}
            placeholder='{"name": "value"}'
            aria-invalid={isBad}
            spellcheck={false}
            onInput={(event) => typeArguments(event.currentTarget.value)}
          />
        </label>
      )}
    </>
  );
}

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
  const modelAdvice = model.state ? undefined : answer?.outcome.advice;
  const advice = modelAdvice ?? router.result?.outcome.advice;

  return (
    <div class="details">
      <div class="expectation">
        <Expectation {...props} />
        <p>
          <Button
            look="quiet"
            icon="play"
            disabled={!onTry || !row.request.trim()}
            onClick={() => onTry?.()}
          >
            Try on the model
          </Button>
          <Button look="quiet" icon="trash" onClick={onRemove}>
            Remove
          </Button>
        </p>
      </div>
      <div class="why">
        <Bars bars={scores} places={places} />
        {argumentsText(args) && <code>{argumentsText(args)}</code>}
        <p>
          {reason} {question && `It would ask: ${question}`}
        </p>
      </div>
      <div class="why model">
        {answer?.odds && <Bars bars={oddsBars(answer.odds, answer.got)} places={places} />}
        {answer && (
          <p>
            {answer.outcome.kind === 'pass' && answer.got ? (
              <code>{argumentsText(answer.args)}</code>
            ) : (
              answer.outcome.happened
            )}
          </p>
        )}
      </div>
      {advice && isJudged(row) && (
        <p class="note">
          <b>{modelAdvice ? 'The model' : 'The router'} missed it.</b> {advice}
        </p>
      )}
    </div>
  );
}
