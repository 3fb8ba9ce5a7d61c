import type { Cell } from '../../core/cell.ts';
import { onLongPress } from '../../ui/run/touch/finger.ts';
import type { DungeonView } from '../../view/dungeon-view.ts';
import { meaningOfCell } from './aim.ts';
import type { Play } from './play.ts';

/** A mouse that has lain still this long is not being used, and its route would only be clutter. */
const HOVER_MS = 1500;

/** Clicks and taps on the dungeon, and the preview of where they would lead. */
export class Pointer {
  private readonly play: Play;
  private readonly view: DungeonView;
  private hover: MouseEvent | null = null;
  private previewed = '';

  constructor(stage: HTMLElement, view: DungeonView, play: Play, signal: AbortSignal) {
    this.play = play;
    this.view = view;

    const onMove = (event: PointerEvent) => {
      this.hover = event.type === 'pointermove' && event.pointerType === 'mouse' ? event : null;
    };
    const inspect = (event: MouseEvent) => {
      event.preventDefault();
      if (!play.isStopped()) play.open('inspect', this.cellUnder(event));
    };

    stage.addEventListener('pointermove', onMove, { signal });
    stage.addEventListener('pointerleave', onMove, { signal });
    stage.addEventListener('click', (event) => play.pointAt(this.cellUnder(event)), { signal });
    stage.addEventListener('contextmenu', inspect, { signal });
    onLongPress(stage, inspect, signal);
  }

  /** Shows the journey under way, or else the one that a click would begin. */
  preview(nowMs: number): void {
    const { seen } = this.play;
    const goal = this.play.journeyEnd ?? this.hoveredGoal(nowMs);
    const key = goal ? [goal.x, goal.y, seen.hero.x, seen.hero.y, seen.map.revision].join() : '';
    if (key === this.previewed) return;

    this.previewed = key;
    this.view.setRoute(goal ? this.play.routeTo(goal) : []);
  }

  private hoveredGoal(nowMs: number): Cell | null {
    const { hover, play } = this;
    if (!hover || nowMs - hover.timeStamp > HOVER_MS || play.isStopped()) return null;

    const meaning = meaningOfCell(play.seen, this.cellUnder(hover));
    return 'type' in meaning ? null : meaning;
  }

  private cellUnder({ clientX, clientY }: MouseEvent): Cell {
    return this.view.cellAt(clientX, clientY);
  }
}
