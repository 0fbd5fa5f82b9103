import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type CaseField, NO_LABEL } from '../../../cases/fields.ts';
import { expectsOneCall, NO_TOOL, SEVERAL_CALLS } from './drafts/rows.ts';
import type { RowProps } from './request-row.tsx';

const CHOICES: Record<string, string> = {
  [NO_LABEL]: 'Choose…',
  [NO_TOOL]: 'no tool',
  [SEVERAL_CALLS]: 'several calls',
};

/** The open row's fields, beside its request. */
export function RowFields({ row, places, onChange }: RowProps): JSX.Element {
  const { cells, check } = row;
  // "a or b", or a tool that has gone, stays on offer while the row is open.
  const first = useRef(cells.tool).current;
  const choices = new Set([NO_LABEL, NO_TOOL, ...places.keys(), first, cells.tool, SEVERAL_CALLS]);

  const jsonField = (field: CaseField, label: string, placeholder: string): JSX.Element => (
    <label class={`field json ${field}`}>
      <span>{label}</span>
      <input
        value={cells[field]}
        placeholder={placeholder}
        aria-invalid={!check?.case && check?.field === field}
        spellcheck={false}
        onInput={(event) => onChange(field, event.currentTarget.value)}
      />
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
      {cells.tool === SEVERAL_CALLS &&
        jsonField('calls', 'Calls, in any order', '[{"tool": "name", "args": {}}]')}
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
