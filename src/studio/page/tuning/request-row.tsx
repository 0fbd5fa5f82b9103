import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CaseField } from '../../../cases/fields.ts';
import { describeLabel, hasLabel, nameOfStep } from '../../../cases/label.ts';
import { describeExpected } from '../../../cases/matchers.ts';
import { argumentsText, count } from '../format.ts';
import { type Cell, ModelCell, RouterCell } from './cells.tsx';
import { requestLights } from './lights.ts';
import { LitField } from './lit-field.tsx';
import { RequestDetails } from './request-details.tsx';
import type { Bench } from './route-queue.ts';
import type { Places } from './tool-name.tsx';
import type { CheckedRow } from './use-checked.ts';

export interface RowProps {
  row: CheckedRow;
  number: number;
  places: Places;
  router: Cell;
  model: Cell;
  isOpen: boolean;
  onOpen: (isOpen: boolean) => void;
  onChange: (field: CaseField, text: string) => void;
  onRemove: () => void;
  /** Absent when there is no model to try it on. */
  onTry?: () => void;
  /** Only for a model that can show the text that it read. */
  bench?: Bench;
}

/** What the row expects, or why it is not scored. */
function Expected({ check }: CheckedRow): JSX.Element {
  if (check?.problem) return <p class="detail problem">Not scored: {check.problem}</p>;
  if (!check?.case || !hasLabel(check.case)) {
    return <p class="detail">not scored until you choose where it should go</p>;
  }
  const { args, history, ...label } = check.case;
  return (
    <p class="detail">
      {history && `after ${count(history.length, 'earlier turn')}, `}
      expects <b>{label.steps?.map(nameOfStep).join(' → ') ?? describeLabel(label)}</b>{' '}
      {argumentsText(args, describeExpected)}
    </p>
  );
}

export function RequestRow(props: RowProps): JSX.Element {
  const { row, number, places, router, model, isOpen, onOpen, onChange, onTry } = props;
  const { request } = row.cells;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onOpen(false);
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    onTry?.();
  }

  return (
    <li class={isOpen ? 'row open' : 'row'} data-row={row.id} ref={item}>
      <div class="asked">
        <LitField
          label={`Request ${number}`}
          placeholder="Type a request, as a user would"
          text={request}
          lights={requestLights(request, router.result?.decision, places)}
          onInput={(text) => onChange('request', text)}
          onFocus={() => onOpen(true)}
          onKeyDown={onKeyDown}
        />
        <Expected {...row} />
      </div>
      <RouterCell {...router} places={places} />
      <ModelCell {...model} places={places} />
      <button
        type="button"
        class="opener"
        tabIndex={-1}
        aria-label={`Details of request ${number}`}
        aria-expanded={isOpen}
        onClick={() => onOpen(!isOpen)}
      />
      {isOpen && <RequestDetails {...props} />}
    </li>
  );
}
