import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { focusablesIn, navigateByArrows, takesTyping } from '../kit/focus.ts';

interface ScreenProps {
  class: string;
  /** Called for Escape. */
  onBack?: () => void;
  children: ComponentChildren;
}

function presses({ key, target }: KeyboardEvent): boolean {
  return key === 'Enter' || (key === ' ' && !takesTyping(target));
}

/** A whole screen of controls that the arrow keys move among. The one marked `data-first` starts with the focus. */
export function Screen({ class: name, onBack, children }: ScreenProps) {
  const element = useRef<HTMLElement>(null);

  // The focus is also dropped by a click on nothing or a control's removal, and then no key would reach the screen.
  useEffect(() => {
    function refocus(event?: KeyboardEvent) {
      const screen = element.current;
      if (!screen || document.activeElement !== document.body) return;

      if (event?.code === 'Tab') event.preventDefault();
      (screen.querySelector<HTMLElement>('[data-first]') ?? focusablesIn(screen)[0])?.focus();
    }

    refocus();
    addEventListener('keydown', refocus);
    return () => removeEventListener('keydown', refocus);
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.target instanceof Element && event.target.closest('dialog')) return;

    // A key that is still held from the screen before must not press anything on this one.
    if (event.repeat && presses(event)) event.preventDefault();
    else if (event.code === 'Escape') onBack?.();
    else navigateByArrows(event);
  }

  return (
    <main ref={element} class={`screen ${name}`} onKeyDown={onKeyDown}>
      {children}
    </main>
  );
}
