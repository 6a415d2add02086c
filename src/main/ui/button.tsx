import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon } from './icon';

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { icon?: string; label: string };

/** Always has a text label, whether or not it has an icon. */
export function Button({ icon, label, class: extraClass = '', ...attributes }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${extraClass}`} {...attributes}>
      {icon && <Icon path={icon} />}
      <span>{label}</span>
    </button>
  );
}
