import type { FloorDesign } from '../../content/floor-design.ts';
import { type Cell, isAdjacent } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import type { Perception, SeenEnemy } from '../../game/perception.ts';
import { hasStatusThat } from '../../game/queries/numbers.ts';
import { DistanceField } from '../../world/distances.ts';
import type { Manual } from './manual.ts';

/** An enemy that is seen or heard now. */
export interface Foe extends Cell {
  id: number;
  steps: number;
  inSight: boolean;
  /** How it last looked. Undefined if it has only ever been heard. */
  look: SeenEnemy | undefined;
  alert: boolean;
}

interface Acquaintance {
  look?: SeenEnemy;
  seenAt: number;
  /** Time spent on it since it was last seen to be hurt. */
  ticksSpent: number;
  shotBlind: boolean;
}

/** After so long with nothing to show for it, a bot leaves a foe alone and gets on with the floor. */
const PATIENCE = ticksIn(15);
const LONGEST_DEED = ticksIn(0.5);
/** Any foe that is farther off counts as this far. */
const FARTHEST = 12;

/** What a bot remembers of the enemies on one floor. */
export class Foes {
  private readonly manual: Manual;
  private readonly known = new Map<number, Acquaintance>();
  private spentUntil = 0;
  private field: DistanceField | undefined;

  constructor(manual: Manual) {
    this.manual = manual;
  }

  /** Nearest first. */
  survey(seen: Perception): Foe[] {
    const foes: Foe[] = [];

    if (seen.enemies.length > 0) {
      const grid = this.manual.knownGrid(seen);
      this.field ??= new DistanceField(grid);
      this.field.measureFrom(seen.hero, FARTHEST);

      for (const enemy of seen.enemies) {
        this.see(enemy, seen.tick);
        foes.push(this.describe(enemy, Math.min(FARTHEST, this.field.stepsTo(enemy)), seen.tick));
      }
    }
    for (const ripple of seen.ripples) foes.push(this.describe(ripple, ripple.steps, seen.tick));

    return foes.sort((a, b) => a.steps - b.steps);
  }

  /** Counts the time since the bot last went after anyone, unless that was long ago. */
  spendOn(foe: Foe, tick: number): void {
    this.acquaintance(foe.id).ticksSpent += Math.min(LONGEST_DEED, tick - this.spentUntil);
    this.spentUntil = tick;
  }

  timeSpentOn(foe: Foe): number {
    return this.acquaintance(foe.id).ticksSpent;
  }

  isWorthTime(foe: Foe): boolean {
    return this.timeSpentOn(foe) < PATIENCE || Boolean(foe.look?.armour);
  }

  /** A shot at a sound shows nothing of what it did, so there is only one until the foe is seen. */
  mayShootBlind(foe: Foe): boolean {
    return !this.acquaintance(foe.id).shotBlind;
  }

  noteShot(foe: Foe): void {
    this.acquaintance(foe.id).shotBlind = !foe.inSight;
  }

  private see(enemy: SeenEnemy, tick: number): void {
    const known = this.acquaintance(enemy.id);
    const { look } = known;
    const changed =
      look &&
      (enemy.health + enemy.shield < look.health + look.shield ||
        isUntouchable(look) !== isUntouchable(enemy));

    if (changed) known.ticksSpent = 0;
    known.look = enemy;
    known.seenAt = tick;
    known.shotBlind = false;
  }

  private describe({ id, x, y }: Cell & { id: number }, steps: number, tick: number): Foe {
    const { look, seenAt, shotBlind } = this.acquaintance(id);
    const stillChasing = look?.awareness === 'alert' && tick - seenAt <= ticksIn(look.monster.ai.giveUpTime);

    return { id, x, y, steps, look, inSight: seenAt === tick, alert: stillChasing || shotBlind };
  }

  private acquaintance(id: number): Acquaintance {
    const known = this.known.get(id) ?? { seenAt: -1, ticksSpent: 0, shotBlind: false };
    this.known.set(id, known);
    return known;
  }
}

/** Whether an attack from that cell would get past its storm, its armour, its shield or the dark. */
export function canBeHurtFrom(design: FloorDesign, foe: Foe, from: Cell): boolean {
  const { look } = foe;
  if (!look) return true;

  const { shadowy, shieldWall } = look.monster.traits;
  if (isUntouchable(look) || isArmoured(look) || (shadowy && !(foe.inSight && look.lit))) return false;
  if (hasState(look, EnemyState.STORM_ACTIVE) && !isAdjacent(foe, from)) return false;

  return (
    !shieldWall ||
    directionToward(foe, from) !== look.facing ||
    hasStatusThat(design, look, (kind) => kind.holds)
  );
}

export function isUntouchable(enemy: SeenEnemy | undefined): boolean {
  return enemy !== undefined && hasState(enemy, EnemyState.INVULNERABLE);
}

export function isArmoured(enemy: SeenEnemy | undefined): boolean {
  return Boolean(enemy?.armour) && enemy?.armour?.state !== 'open';
}
