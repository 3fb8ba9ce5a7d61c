import type { Cue } from './cues.ts';

const CONTROLS = 'button, a[href], summary';

/** Listens to the whole page, so that no menu has to know about sound. */
export function listenToMenus(play: (cue: Cue) => void): void {
  function on(type: string, selector: string, cue: Cue): void {
    const listener = ({ target }: Event) => {
      if (target instanceof Element && target.closest(selector)) play(cue);
    };
    document.addEventListener(type, listener, { capture: true });
  }

  on('click', CONTROLS, 'menuChosen');
  on('change', 'input, select', 'menuChosen');
  on('focusin', ':focus-visible, .by-pad *', 'menuMoved');

  let openBefore = 0;
  new MutationObserver(() => {
    const open = document.querySelectorAll('dialog[open]').length;
    if (open !== openBefore) play(open > openBefore ? 'menuOpened' : 'menuClosed');
    openBefore = open;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
}
