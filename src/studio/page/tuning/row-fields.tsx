import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type CaseField, NO_LABEL } from '../../../cases/fields.ts';
import { expectsOneCall, NO_TOOL, SEVERAL_CALLS } from './drafts/rows.ts';
import type { RowProps } from './request-row.tsx';

const CHOICES: Record<string, string> = {
  [NO_LABEL]: 'Choose…',
  [NO_TOOL]: 'no tool',
  [SEVERAL_CALLS]: 'calls, or a task',
};

/** The open row's fields, beside its request. */
export function RowFields({ row, places, onChange }: RowProps): JSX.Element {
  const { cells, check } = row;
  // "a or b", or a tool that has gone, stays on offer while the row is open.
  const first = useRef(cells).current;
  const choices = new Set([
    NO_LABEL,
    NO_TOOL,
    ...places.keys(),
    first.tool,
    cells.tool,
    SEVERAL_CALLS,
  ]);

  const isSeveral = cells.tool === SEVERAL_CALLS;
  const isTask = isSeveral && Boolean(cells.steps);

  // The type is left to inference, since it must suit both an input and a textarea.
  const inputFor = (field: CaseField, placeholder: string) => ({
    value: cells[field] ?? '',
    placeholder,
    'aria-invalid': !check?.case && check?.field === field,
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(field, event.currentTarget.value),
  });
  const jsonField = (field: CaseField, label: string, placeholder: string): JSX.Element => (
    <label class={`field json ${field}`}>
      <span>{label}</span>
      <input {...inputFor(field, placeholder)} />
    </label>
  );

  return (
    <>
      <label class="field">
        <span>Should go to</span>
        <select
          value={cells.tool}
          onChange={(event) => onChange('tool', event.currentTarget.value)}
        >
          {[...choices].map((name) => (
            <option key={name} value={name}>
              {places.has(name) ? name : (CHOICES[name] ?? name)}
            </option>
          ))}
        </select>
      </label>
      {expectsOneCall(cells) && jsonField('args', 'Arguments, if any', '{"name": "value"}')}
      {isSeveral &&
        (cells.calls || !cells.steps) &&
        jsonField('calls', 'Calls, in any order', '[{"tool": "name", "args": {}}]')}
      {isSeveral && (cells.steps || !cells.calls) && (
        <label class="field json steps">
          <span>Steps of a task</span>
          <textarea
            rows={2}
            {...inputFor('steps', '[{"tool": "name", "result": "…"}, {"reply": true}]')}
          />
        </label>
      )}
      {(isTask || cells.results || first.results) &&
        jsonField('results', 'Results of lookups', '{"name": "result"}')}
      {(isTask || cells.never || first.never) && jsonField('never', 'Never call', 'name, name')}
      {jsonField('history', 'Earlier turns, if any', '[{"role": "user", "content": "…"}]')}
      {expectsOneCall(cells) && (
        <label class="tick">
          <input
            type="checkbox"
            checked={cells.ask !== ''}
            onChange={(event) => onChange('ask', event.currentTarget.checked ? 'yes' : '')}
          />
          A question should come before the call
        </label>
      )}
    </>
  );
}
