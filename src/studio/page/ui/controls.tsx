import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  children: ComponentChildren;
  look?: 'primary' | 'plain' | 'quiet';
  icon?: IconName;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  /** The second half of a double click is ignored: by then, something else may be in its place. */
  isOnce?: boolean;
  disabled?: boolean;
  title?: string;
  'aria-expanded'?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const { children, look = 'plain', icon, isOnce, onClick, ...rest } = props;
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}`}
      onClick={(event) => (isOnce && event.detail > 1 ? event.preventDefault() : onClick?.())}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Switch({ label, isOn, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one strip. */
export function Choice<Value>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={label}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
