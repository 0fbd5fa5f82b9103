import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ShownTurn } from '../../server/run-job.ts';
import type { PlayerReply } from '../../server/runs.ts';
import { count } from '../format.ts';
import { Button, Choice } from '../ui/controls.tsx';
import { type ShownParameter, shownParametersOf } from '../ui/parameters.tsx';
import { Sent } from './sent.tsx';

function Field({ name, type, isRequired, members }: ShownParameter): JSX.Element {
  const options = members ?? (type === 'boolean' ? ['true', 'false'] : undefined);
  return (
    <label class="field" for={`move ${name}`}>
      <code>{name}</code>
      {options ? (
        <select id={`move ${name}`} name={name} required={isRequired}>
          {['', ...options].map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input
          id={`move ${name}`}
          name={name}
          required={isRequired}
          placeholder={isRequired ? type : `${type}, optional`}
        />
      )}
    </label>
  );
}

interface Props {
  turn: ShownTurn;
  onMove: (answer: PlayerReply) => void;
}

export function YourMove({ turn, onMove }: Props): JSX.Element {
  const { index, tokens, tools, replySchema } = turn;
  const [tool, setTool] = useState(index === 0 ? tools[0] : undefined);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>(':checked, textarea')?.focus(), []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const fields = [...(form.current?.querySelectorAll<HTMLInputElement>('.field [name]') ?? [])];
    const typed = Object.fromEntries(
      fields.filter(({ value }) => value !== '').map(({ name, value }) => [name, value]),
    );
    onMove(tool ? { tool: tool.name, typed } : (typed.reply ?? ''));
  }

  return (
    <div class="your-move">
      <header>
        <h3>Model call {index + 1}: this is all you know</h3>
        <span class="facts">
          {count(tokens.count, 'token')}, {tokens.how}
        </span>
      </header>
      <Sent {...turn} />
      <form ref={form} onSubmit={submit} autocomplete="off">
        {tools.length > 0 && (
          <Choice
            label="Your move"
            options={[...tools, undefined].map((each) => [each, each?.name ?? 'Reply in text'])}
            value={tool}
            onChange={setTool}
          />
        )}
        {tool ? (
          shownParametersOf(tool).map((each) => (
            <Field key={`${tool.name} ${each.name}`} {...each} />
          ))
        ) : (
          <label class="field">
            <span>Your reply</span>
            <textarea name="reply" required rows={3} />
          </label>
        )}
        {replySchema !== undefined && !tool && (
          <p class="faint">
            Reply with JSON that fits <code>{JSON.stringify(replySchema)}</code>
          </p>
        )}
        <Button look="primary" icon="right" isOnce>
          {tool ? `Call ${tool.name}` : 'Send the reply'}
        </Button>
      </form>
    </div>
  );
}
