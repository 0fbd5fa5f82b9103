import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  children: ComponentChildren;
  look?: 'primary' | 'plain' | 'quiet';
  icon?: IconName;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  disabled?: boolean;
  title?: string;
  'aria-expanded'?: boolean;
}

export function Button({ children, look = 'plain', icon, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type={rest.onClick ? 'button' : 'submit'} class={`button ${look}`} {...rest}>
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
