import type { ComponentProps } from 'preact';
import { Icon } from './sprite.tsx';

type ButtonProps = Omit<ComponentProps<'button'>, 'class' | 'icon'> & {
  /** `primary` is the one thing that a screen most expects; `danger` loses something. */
  tone?: 'plain' | 'primary' | 'danger';
  /** A sprite's name. */
  icon?: string;
  /** A double click presses it once. That is the way of every tone but `plain`. */
  once?: boolean;
  class?: string;
};

export function Button({
  tone = 'plain',
  icon,
  once = tone !== 'plain',
  class: more = '',
  onClick,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      class={`button button-${tone} ${more}`}
      onClick={(event) => (once && event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
