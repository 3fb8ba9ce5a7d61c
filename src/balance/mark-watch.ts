import type { Cell } from '../core/cell.ts';
import { indexOf } from '../core/grid.ts';
import { ticksIn } from '../core/ticks.ts';
import type { EventOf, GameEvent } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import { marksInSight } from '../game/perceive.ts';

/** The promise that is checked. It is not read from the rules, so that shortening their marks breaks it. */
const FAIR_WARNING = ticksIn(0.6);

interface Warning {
  startsAt: number;
  /** When the watch first saw it. */
  markedAt: number;
  cells: readonly Cell[];
  /** By index, when each of its cells first showed in the hero's perception. */
  shownAt: Map<number, number>;
}

const NO_HITS: readonly EventOf<'damaged'>[] = [];

/** Finds the enemies' direct hits that land on a cell which was not marked for long enough. */
export class MarkWatch {
  /** By the id of whoever is winding up. */
  private warnings = new Map<number, Warning>();

  /** Call it after every step, with that step's events. */
  unmarkedHits(game: Game, events: readonly GameEvent[]): readonly EventOf<'damaged'>[] {
    if (events.length === 0) return NO_HITS;

    const hits = events.filter(isDirectHit).filter((hit) => !this.wasMarked(game, hit));
    if (this.warnings.size > 0 || game.run.floor.enemies.some(({ windUp }) => windUp)) this.look(game);
    return hits;
  }

  private wasMarked({ run: { floor, tick } }: Game, { who, by }: EventOf<'damaged'>): boolean {
    const warning = by && this.warnings.get(by.id);
    const index = indexOf(floor, who);
    if (!warning?.cells.some((cell) => indexOf(floor, cell) === index)) return false;

    const since = who.monster === null ? (warning.shownAt.get(index) ?? tick) : warning.markedAt;
    return tick - since >= FAIR_WARNING;
  }

  private look(game: Game): void {
    const { floor, tick } = game.run;
    const before = this.warnings;
    this.warnings = new Map();

    for (const { id, windUp } of floor.enemies) {
      if (!windUp) continue;

      const { startsAt, cells } = windUp;
      const known = before.get(id);
      this.warnings.set(
        id,
        known?.startsAt === startsAt ? known : { startsAt, cells, markedAt: tick, shownAt: new Map() },
      );
    }
    for (const { actor, kind, cells } of marksInSight(game)) {
      const shownAt = kind === 'attack' && this.warnings.get(actor)?.shownAt;
      if (!shownAt) continue;

      for (const index of cells.map((cell) => indexOf(floor, cell)))
        shownAt.set(index, shownAt.get(index) ?? tick);
    }
  }
}

function isDirectHit(event: GameEvent): event is EventOf<'damaged'> {
  if (event.type !== 'damaged' || !event.by?.monster || event.by.ally || event.by.id === event.who.id)
    return false;

  const { kind } = event.cause;
  return kind === 'blow' || kind === 'skill' || kind === 'storm';
}
