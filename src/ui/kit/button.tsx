import type { ComponentProps } from 'preact';
import { Icon } from './sprite.tsx';

type ButtonProps = Omit<ComponentProps<'button'>, 'class' | 'icon'> & {
  /** `primary` is the one thing that a screen most expects; `danger` loses something. */
  tone?: 'plain' | 'primary' | 'danger';
  /** A sprite's name. */
  icon?: string;
  class?: string;
};

export function Button({ tone = 'plain', icon, class: more = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button button-${tone} ${more}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
