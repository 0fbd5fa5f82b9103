import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { argumentsText } from '../format.ts';
import { type Cell, ModelCell, RouterCell } from './cells.tsx';
import { isJudged, type RequestDraft } from './drafts.ts';
import { requestLights } from './lights.ts';
import { LitField } from './lit-field.tsx';
import { RequestDetails } from './request-details.tsx';
import type { Places } from './tool-name.tsx';

export interface RowProps {
  row: RequestDraft;
  number: number;
  places: Places;
  router: Cell;
  model: Cell;
  isOpen: boolean;
  onOpen: (isOpen: boolean) => void;
  onChange: (change: Partial<RequestDraft>) => void;
  onRemove: () => void;
  /** Absent when there is no model to try it on. */
  onTry?: () => void;
}

export function RequestRow(props: RowProps): JSX.Element {
  const { row, number, places, router, model, isOpen, onOpen, onChange, onTry } = props;
  const isGone = row.tool !== null && !places.has(row.tool);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onOpen(false);
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (row.request.trim()) onTry?.();
  }

  return (
    <li class={isOpen ? 'row open' : 'row'} data-row={row.id} ref={item}>
      <div class="asked">
        <LitField
          label={`Request ${number}`}
          placeholder="Type a request, as a user would"
          text={row.request}
          lights={requestLights(row.request, router.result?.decision, places)}
          onInput={(request) => onChange({ request })}
          onFocus={() => onOpen(true)}
          onKeyDown={onKeyDown}
        />
        <p class="detail">
          {isJudged(row) ? 'expects ' : 'not scored until you choose where it should go'}
          <b>{isJudged(row) && (row.tool ?? 'no tool')}</b>
          {isGone ? ', which no longer exists' : ` ${argumentsText(row.args)}`}
        </p>
      </div>
      <RouterCell {...router} places={places} isJudged={isJudged(row)} />
      <ModelCell {...model} places={places} isJudged={isJudged(row)} />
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
