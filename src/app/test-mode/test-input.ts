import { isShortcut, takesTyping } from '../../ui/kit/focus.ts';
import { ENEMY_ACTIONS, ENEMY_KEYS } from '../../ui/test-mode/test-controls.ts';
import type { Play } from '../play/play.ts';
import type { OverlayCanvas } from './overlay-canvas.ts';
import type { TestMode } from './test-mode.ts';

// Both listeners use the capture phase, so that test mode's input never reaches the hero.

function meaningOfKey(mode: TestMode, code: string): (() => void) | undefined {
  if (code === 'BracketRight') return () => mode.cycle(1);
  if (code === 'BracketLeft') return () => mode.cycle(-1);
  if (mode.selected.peek() === null) return undefined;
  if (code === 'Escape') return () => mode.select(null);

  const action = ENEMY_ACTIONS.find((each) => code === `Key${ENEMY_KEYS[each]}`);
  return action && (() => mode.actOnSelected(action));
}

export function listenToTestKeys(mode: TestMode, play: Play, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent) {
    const meaning = meaningOfKey(mode, event.code);
    if (!meaning || isShortcut(event) || takesTyping(event.target) || play.isStopped()) return;

    event.preventDefault();
    if (!event.repeat) meaning();
  }
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
}

interface Clickable {
  stage: HTMLElement;
  overlay: OverlayCanvas;
  play: Play;
}

export function listenToTestClicks(
  mode: TestMode,
  { stage, overlay, play }: Clickable,
  signal: AbortSignal,
): void {
  function onClick(event: MouseEvent) {
    const at = overlay.placeUnder(event);
    if (!at) return;

    const cell = { x: Math.round(at.x), y: Math.round(at.y) };
    if (event.shiftKey) {
      event.stopPropagation();
      if (!play.isStopped()) mode.act({ action: 'carry', to: cell });
    } else if (mode.selectAt(at)) {
      event.stopPropagation();
    } else if (mode.overlays.peek().wholeMap) {
      // The game would take the click for a cell of its own picture, which lies hidden beneath the map.
      event.stopPropagation();
      play.pointAt(cell);
    }
  }
  stage.addEventListener('click', onClick, { signal, capture: true });
}
