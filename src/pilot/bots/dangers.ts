import { type Cell, isAdjacent } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { Mark, Perception } from '../../game/perception.ts';
import { hasStatusThat } from '../../game/queries/numbers.ts';
import { canStep, isOccupied, isTrapAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import type { Manual } from './manual.ts';
import { sumOf } from './worth.ts';

/** Something that will land on a cell. Harm is in points of health, here and below. */
interface Threat {
  /** Undefined for the stroke of a tile. */
  mark?: Mark;
  landsAt: number;
  harm: number;
}

/** Where the hero would be after a command. */
export interface Footing {
  cell: Cell;
  /** When they could next move. */
  freeAt: number;
  /** Whose wind-ups the command would end. */
  stopped?: readonly { id: number }[];
  /** Those whose marks could still be answered from the next cell, with a vault or a shove. */
  answerable?: readonly (Cell & { id: number })[];
}

const NONE: readonly Threat[] = [];
/** A stroke that is farther off than this is no reason to move. */
const STROKE_WARNING = ticksIn(0.75);
const LONGEST_ESCAPE = 3;
/** Shares of the hero's health: for a mark whose maker is unseen, the least for any, and for a trap. */
const UNKNOWN_HARM = 0.15;
const LEAST_HARM = 0.05;
const TRAP_HARM = 0.1;
/** How many cells of a route are checked before setting out along it. */
const LOOK_AHEAD = 5;

/** What will hurt where, and when, as far as the bot has noticed. It holds for one decision. */
export class Dangers {
  readonly marks: readonly Mark[];
  private readonly seen: Perception;
  private readonly manual: Manual;
  private readonly marked = new Map<number, Threat[]>();

  constructor(seen: Perception, manual: Manual) {
    this.seen = seen;
    this.manual = manual;
    this.marks = seen.marks.filter(({ kind }) => kind === 'attack');

    for (const mark of this.marks) {
      const threat = { mark, landsAt: mark.landsAt, harm: this.harmOf(mark) };
      for (const cell of mark.cells) {
        const index = indexOf(seen.map, cell);
        this.marked.set(index, [...(this.marked.get(index) ?? NONE), threat]);
      }
    }
  }

  isMarked(cell: Cell): boolean {
    return this.marked.has(indexOf(this.seen.map, cell));
  }

  /** What will land on someone who is on the cell from `since` on. */
  on(cell: Cell, since = this.seen.tick): readonly Threat[] {
    let threats =
      this.marked.get(indexOf(this.seen.map, cell))?.filter(({ landsAt }) => landsAt > since) ?? NONE;

    for (const { beat, damage } of this.manual.tilesAt(this.seen, cell)) {
      if (!beat || damage === 0) continue;

      const period = ticksIn(beat);
      const landsAt = since - (since % period) + period;
      if (landsAt - since <= STROKE_WARNING) threats = [...threats, { landsAt, harm: damage }];
    }
    return threats;
  }

  /** The harm of setting foot on a cell, whenever that is. */
  toEnter(cell: Cell): number {
    const { seen, manual } = this;
    const fromTiles = sumOf(manual.tilesAt(seen, cell), ({ beat, effects, danger }) =>
      beat && effects.length === 0 ? 0 : danger,
    );
    return fromTiles + (isTrapAt(seen, cell) ? TRAP_HARM * seen.hero.maxHealth : 0);
  }

  stepTicksInto(cell: Cell): number {
    const { seen, manual } = this;
    return Math.ceil(
      manual.tilesAt(seen, cell).reduce((ticks, { speed }) => ticks / speed, seen.hero.stepTicks),
    );
  }

  /** The harm that is left after the best escape on foot. */
  leastHarm(footing: Footing): number {
    const { seen, manual } = this;
    const isRooted = hasStatusThat(manual.design, seen.hero, (kind) => kind.roots);

    return this.escape(footing, footing.cell, seen.tick, footing.freeAt, isRooted ? 0 : LONGEST_ESCAPE);
  }

  /** Whether something would land on a hero who set out along the route now, before they reached a quiet cell. */
  wouldCatch(route: Route): boolean {
    let arrivesAt = this.seen.tick;

    for (const [step, cell] of route.slice(0, LOOK_AHEAD).entries()) {
      const leavesAt = arrivesAt + this.stepTicksInto(cell);
      const threats = this.on(cell, arrivesAt);
      const stays = step === route.length - 1;

      if (threats.some(({ landsAt, mark }) => landsAt <= leavesAt + 1 || (mark && (stays || step === 0))))
        return true;
      if (!this.manual.tilesAt(this.seen, cell).some(({ beat }) => beat)) break;
      arrivesAt = leavesAt;
    }
    return false;
  }

  private escape(footing: Footing, cell: Cell, since: number, freeAt: number, steps: number): number {
    const { seen } = this;
    const threats = this.on(cell, since).filter(
      ({ mark }) => !footing.stopped?.some(({ id }) => id === mark?.actor),
    );
    if (threats.length === 0) return 0;

    const beforeLeaving = sumOf(threats, ({ landsAt, harm }) => (landsAt <= freeAt ? harm : 0));
    const answered = footing.answerable?.find(
      (foe) => isAdjacent(foe, cell) && threats.some(({ mark }) => mark?.actor === foe.id),
    );
    let least = sumOf(threats, ({ mark, landsAt, harm }) =>
      answered && mark?.actor === answered.id && landsAt > freeAt ? 0 : harm,
    );

    for (const direction of steps > 0 ? DIRECTIONS : []) {
      if (least <= beforeLeaving) break;

      const next = ahead(cell, direction);
      if (!canStep(seen.map, cell, direction) || isOccupied(seen, next)) continue;

      const onward = this.escape(footing, next, freeAt, freeAt + this.stepTicksInto(next), steps - 1);
      least = Math.min(least, beforeLeaving + this.toEnter(next) + onward);
    }
    return least;
  }

  private harmOf({ actor, skill }: Mark): number {
    const { seen, manual } = this;
    const { maxHealth } = seen.hero;
    const maker = seen.enemies.find(({ id }) => id === actor);
    if (!maker) return UNKNOWN_HARM * maxHealth;

    const power = skill?.power ?? manual.rules.enemies.blowPower;
    return Math.max(LEAST_HARM * maxHealth, manual.damage(power, maker, seen.hero));
  }
}
