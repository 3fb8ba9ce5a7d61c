import { signal } from '@preact/signals';
import { type Cell, distanceSquared } from '../../core/cell.ts';
import { leastBy } from '../../core/numbers.ts';
import type { TestAction } from '../../game/commands.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Game } from '../../game/game.ts';
import type { Perception, SeenEnemy } from '../../game/perception.ts';
import { inspect, perceiveWithoutFog, survey } from '../../game/test-mode/inspect.ts';
import { placeOf } from '../../ui/test-mode/chart.ts';
import { USUAL_OVERLAYS } from '../../ui/test-mode/overlays.ts';
import { NOISE_TICKS, type Noise, type OverlayData } from '../../ui/test-mode/paint-overlays.ts';
import type { EnemyAction, TestControls } from '../../ui/test-mode/test-controls.ts';
import type { Play } from '../play/play.ts';
import { CostMeter } from './cost-meter.ts';

/** A click this many cells from an enemy selects it, since it may be on the move. */
const CLICK_REACH = 0.8;

/** What test mode knows and does, with no page. */
export class TestMode implements TestControls {
  readonly meter = new CostMeter();
  readonly cost = this.meter.cost;
  readonly overlays = signal(USUAL_OVERLAYS);
  readonly paused = signal(false);
  readonly selected = signal<number | null>(null);
  readonly report;

  private readonly play: Play;
  private readonly game: Game;
  private known: (Pick<OverlayData, 'seen' | 'report' | 'survey'> & { from: Perception }) | undefined;
  private noises: Noise[] = [];

  constructor(play: Play, game: Game) {
    this.play = play;
    this.game = game;
    this.report = signal(this.look().report);
  }

  get overlayData(): Omit<OverlayData, 'text'> {
    return { ...this.look(), noises: this.noises, selected: this.selected.peek(), time: this.play.time };
  }

  act(action: TestAction): void {
    this.play.send({ type: 'test', ...action });
    this.refresh();
  }

  actOnSelected(action: EnemyAction): void {
    const enemy = this.selected.peek();
    if (enemy !== null) this.act({ action, enemy });
  }

  /** Whatever the player has asked of the hero during the pause is done on it. */
  tickOnce(): void {
    const { play } = this;
    this.paused.value = true;
    if (play.isStopped()) return;

    play.send((play.awaitsCommand() ? play.nextCommand() : play.commandCuttingIn()) ?? undefined);
    this.refresh();
  }

  select(id: number | null): void {
    this.selected.value = id;
    this.refresh();
  }

  /** False if no enemy is there. `at` is in cells, with fractions. */
  selectAt(at: Cell): boolean {
    const offBy = (enemy: SeenEnemy) => {
      const feet = placeOf(enemy, this.play.time);
      // A boss stands two cells tall.
      const head = { x: feet.x, y: feet.y - Number(enemy.boss) };
      return Math.min(distanceSquared(at, feet), distanceSquared(at, head));
    };
    const enemy = leastBy(this.look().report.enemies, offBy);
    if (!enemy || offBy(enemy) > CLICK_REACH ** 2) return false;

    this.select(enemy.id);
    return true;
  }

  /** It begins with the enemy nearest the hero, and goes on in the order that they spawned. */
  cycle(by: 1 | -1): void {
    const { enemies } = this.look().report;
    const index = enemies.findIndex(({ id }) => id === this.selected.peek());
    const next =
      index < 0
        ? leastBy(enemies, (enemy) => distanceSquared(enemy, this.play.seen.hero))
        : enemies.at((index + by) % enemies.length);

    this.select(next?.id ?? null);
  }

  hear(events: readonly GameEvent[]): void {
    const { tick } = this.game.run;
    this.noises = this.noises.filter((noise) => tick - noise.tick < NOISE_TICKS);

    for (const event of events) {
      if (event.type === 'mazeGenerated') this.noises = [];
      if (event.type === 'noise') this.noises.push({ tick, cells: event.cells });
    }
  }

  /** Brings the panel up to date. */
  refresh(): void {
    const { report } = this.look();
    this.report.value = report;
    if (!report.enemies.some(({ id }) => id === this.selected.peek())) this.selected.value = null;
  }

  /** Cached: recomputed after each step, and the survey once for each maze. */
  private look() {
    const { known, game } = this;
    const from = this.play.seen;
    if (known?.from === from) return known;

    this.known = {
      from,
      seen: perceiveWithoutFog(game),
      report: inspect(game),
      survey: known?.from.mazeNumber === from.mazeNumber ? known.survey : survey(game),
    };
    return this.known;
  }
}
