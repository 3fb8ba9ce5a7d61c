import { ahead, DIRECTIONS } from '../core/direction.ts';
import { indexOf } from '../core/grid.ts';
import type { Perception, SeenHero } from '../game/perception.ts';
import { isAboutToCatch, type Lore } from './tiles.ts';

export type News =
  'prompt' | 'hurt' | 'marked' | 'fire' | 'enemySeen' | 'ripple' | 'trapFound' | 'stairsFound';

/** Something is nearly always within earshot, so only what is about to be met is news. */
const NEAR_STEPS = 4;

/** Tells what is new since the player last looked, on one floor. */
export class Lookout {
  readonly mazeNumber: number;
  /** A ripple comes and goes at the edge of earshot, so it is news only once. */
  private readonly met = new Set<number>();
  private readonly traps = new Set<number>();
  private readonly sighted = new Set<number>();
  private latestMark = -1;
  private stairsKnown = false;
  private leastHealthExpected = 0;
  private wasByFire = false;
  private readonly lore: Lore;

  constructor(lore: Lore, mazeNumber: number) {
    this.lore = lore;
    this.mazeNumber = mazeNumber;
  }

  /** The player has seen all this, and is setting off anyway. An enemy that shows itself again is news again. */
  setOff(seen: Perception): void {
    this.sighted.clear();
    for (const { id } of seen.ripples) this.met.add(id);
    this.note(seen);
  }

  news(seen: Perception): News | null {
    const news = this.mostPressing(seen);
    this.note(seen);
    return news;
  }

  private mostPressing(seen: Perception): News | null {
    if (seen.prompt) return 'prompt';
    if (seen.hero.health < this.leastHealthExpected) return 'hurt';
    if (latestMarkIn(seen) > this.latestMark) return 'marked';
    if (!this.wasByFire && isByFire(this.lore, seen)) return 'fire';
    if (seen.enemies.some((enemy) => !this.sighted.has(enemy.id))) return 'enemySeen';
    if (nearRipples(seen).some((ripple) => !this.met.has(ripple.id))) return 'ripple';
    if (trapsOf(seen).some((trap) => !this.traps.has(trap))) return 'trapFound';
    return seen.stairs && !this.stairsKnown ? 'stairsFound' : null;
  }

  private note(seen: Perception): void {
    for (const { id } of seen.enemies) this.sighted.add(id);
    for (const { id } of [...seen.enemies, ...nearRipples(seen)]) this.met.add(id);
    for (const trap of trapsOf(seen)) this.traps.add(trap);

    this.latestMark = Math.max(this.latestMark, latestMarkIn(seen));
    this.wasByFire = isByFire(this.lore, seen);
    this.stairsKnown = seen.stairs !== null;
    this.leastHealthExpected = seen.hero.health - lingeringDamage(seen.hero);
  }
}

/** Waiting for a fire to burn out is no answer where it is about to spread. */
function isByFire(lore: Lore, { hero, map }: Perception): boolean {
  return [hero, ...DIRECTIONS.map((way) => ahead(hero, way))].some((cell) => isAboutToCatch(lore, map, cell));
}

function nearRipples({ ripples }: Perception) {
  return ripples.filter(({ steps }) => steps <= NEAR_STEPS);
}

/** The tick at which the newest attack was marked. */
function latestMarkIn({ marks }: Perception): number {
  return Math.max(-1, ...marks.filter(({ kind }) => kind === 'attack').map(({ startsAt }) => startsAt));
}

function trapsOf({ things, map }: Perception): number[] {
  return things.filter((thing) => thing.kind === 'trap').map((trap) => indexOf(map, trap));
}

/** Poison that the player knows of is no reason to stop every second. */
function lingeringDamage(hero: SeenHero): number {
  return hero.statuses
    .filter(({ name }) => name === 'poison' || name === 'burn')
    .reduce((sum, { strength }) => sum + strength, 0);
}
