import { batch, type Signal, signal } from '@preact/signals';
import type { Catalogues } from '../../content/content.ts';
import { typeFactor } from '../../content/type-chart.ts';
import { distanceSquared, sameCell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { clamp } from '../../core/numbers.ts';
import { secondsIn } from '../../core/ticks.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import type { Perception } from '../../game/perception.ts';
import { facedEnemy, reachesAhead, rulesIn, standsFast } from '../../pilot/foresight.ts';
import { flashCharge, isLowOnHealth } from '../../pilot/ground.ts';
import { missileOf } from './missiles.ts';
import { bestPotion, potionsOf } from './potions.ts';

/** In cells. */
const BRANCHES_SHOWN_WITHIN = 4;

function secondsUntil(tick: number, seen: Perception): number {
  return Math.max(0, Math.ceil(secondsIn(tick - seen.tick)));
}

function vitalsOf(seen: Perception) {
  const { id, health, maxHealth, shield, level, experience, nextLevel, gold, relics, statuses } = seen.hero;
  return {
    id,
    health: Math.ceil(health),
    maxHealth: Math.ceil(maxHealth),
    shield: Math.ceil(shield),
    low: isLowOnHealth(seen.hero),
    level,
    experience: Math.floor(experience),
    nextLevel,
    gold,
    keys: seen.hero.keys,
    relics: [...relics],
    resting: Object.fromEntries(
      seen.hero.resting.map(({ relic, until }) => [relic, secondsUntil(until, seen)]),
    ),
    statuses: statuses.map(({ name, endsAt }) => ({ name, seconds: secondsUntil(endsAt, seen) })),
  };
}

function placeOf({ dungeon, branch, tier, floor, floors, mazeNumber, explored, flame, tested }: Perception) {
  return {
    dungeon,
    branch,
    tier,
    floor,
    floors,
    mazeNumber,
    percent: Math.floor(explored * 100),
    flame,
    tested,
  };
}

function slotsOf(seen: Perception, content: Catalogues) {
  const { hero } = seen;
  const faced = facedEnemy(seen);
  const { shoveCooldown, vaultCooldown } = rulesIn(content, seen).hero;

  return {
    skills: hero.skills.map(({ skill, pp }) => {
      const isInReach = faced && reachesAhead(content, seen, skill, faced);
      const factor = isInReach ? typeFactor(content, skill.type, faced.monster.types) : null;
      // Only immunity matters to a skill that does no damage.
      return { id: skill.id, pp, factor: skill.power > 0 || factor === 0 ? factor : null };
    }),
    shove: cooldownOf(seen, hero.shoveReadyAt, shoveCooldown),
    vault: cooldownOf(seen, hero.vaultReadyAt, vaultCooldown),
    missile: missileOf(hero)?.item.id,
    missiles: missileOf(hero)?.count ?? 0,
    potion: bestPotion(hero)?.id,
    potions: potionsOf(hero).reduce((sum, { count }) => sum + count, 0),
  };
}

/** A bar moves in steps, so that the page is not redrawn at every tick. */
function inSteps(share: number, steps: number): number {
  return Math.floor(clamp(share, 0, 1) * steps) / steps;
}

/** In turns a whole second lasts several steps, so a bar shows that each of them counts. */
function cooldownOf(seen: Perception, readyAt: number, wholeSeconds: number) {
  const left = secondsIn(readyAt - seen.tick);
  return {
    seconds: secondsUntil(readyAt, seen),
    charge: left > 0 ? inSteps(1 - left / wholeSeconds, 16) : 1,
  };
}

function lanternOf(seen: Perception) {
  const { shuttered, shutterReadyAt } = seen.hero;
  const charge = inSteps(flashCharge(seen), 12);
  const state: 'open' | 'shut' | 'charged' = !shuttered ? 'open' : charge < 1 ? 'shut' : 'charged';

  return { state, charge, heldSeconds: secondsUntil(shutterReadyAt, seen) };
}

function huntOf({ hunt, tick }: Perception) {
  if (!hunt || hunt.slain) return null;
  return { came: hunt.came, share: hunt.came ? 1 : inSteps(1 - (hunt.dueAt - tick) / hunt.span, 50) };
}

/** A boss in sight, or else whoever the hero faces. */
function foeOf(seen: Perception, content: Catalogues) {
  const enemy = seen.enemies.find(({ boss }) => boss) ?? facedEnemy(seen);
  if (!enemy) return null;

  const { phases } = enemy.monster.traits;
  return {
    monster: enemy.monster.id,
    types: enemy.monster.types,
    boss: enemy.boss,
    elite: enemy.elite,
    health: Math.ceil(enemy.health),
    maxHealth: Math.ceil(enemy.maxHealth),
    shield: Math.ceil(enemy.shield),
    phaseMarks: phases ? [phases.second.at, phases.third.at] : [],
    phase: enemy.phase,
    invulnerable: hasState(enemy, EnemyState.INVULNERABLE),
    armour: enemy.armour?.state,
    hitsLeft: enemy.armour?.hitsLeft ?? 0,
    unwary: enemy.offGuard,
    heavy: !enemy.boss && standsFast(content, seen, enemy) === 'tooHeavy',
    flying: !enemy.boss && enemy.monster.traits.flying !== undefined,
  };
}

function stairsUnderfoot({ stairs, hero, floor, floors }: Perception) {
  if (!stairs || !sameCell(stairs, hero)) return null;
  if (stairs.sealed) return 'sealed';
  return floor === floors ? 'last' : 'open';
}

/** The choice is shown to a hero who has come near, unless there is a fight to see. */
function branchesNear({ stairs, branches, hero, enemies }: Perception) {
  if (!stairs || stairs.sealed || distanceSquared(stairs, hero) > BRANCHES_SHOWN_WITHIN ** 2) return [];
  if (!sameCell(stairs, hero) && enemies.some(({ awareness }) => awareness === 'alert')) return [];

  const ordered = branches.toSorted((a, b) => a.x - b.x || a.y - b.y);
  // Seen from the hero, both may lie the same way. So each is placed against the other.
  return ordered.map(({ x, y, ...branch }, index) => ({
    ...branch,
    at: { x, y },
    direction: sameCell({ x, y }, hero) ? null : directionToward(ordered.at(index - 1) ?? hero, { x, y }),
  }));
}

/** All that a map shows follows from these. */
function chartOf({ mazeNumber, map, hero, enemies, ripples, things, stairs }: Perception) {
  const places = [hero, ...enemies, ...ripples].map(({ x, y }) => [x, y]);
  return [mazeNumber, map.revision, map.visible.length, places, things.length, stairs];
}

/** A signal that follows a part of what is seen, and fires only when that part reads differently. */
class Readout<T> {
  private readonly read: (seen: Perception) => T;
  private readonly current: Signal<T>;
  private written: string;

  constructor(seen: Perception, read: (seen: Perception) => T) {
    this.read = read;
    this.current = signal(read(seen));
    this.written = JSON.stringify(this.current.peek());
  }

  get value(): T {
    return this.current.value;
  }

  update(seen: Perception): void {
    const next = this.read(seen);
    const written = JSON.stringify(next);
    if (written === this.written) return;

    this.written = written;
    this.current.value = next;
  }
}

/** Each part of the HUD reads one of these, so a frame in which nothing changed touches no DOM. */
export function createReadouts(seen: Perception, content: Catalogues) {
  return {
    vitals: new Readout(seen, vitalsOf),
    place: new Readout(seen, placeOf),
    slots: new Readout(seen, (now) => slotsOf(now, content)),
    lantern: new Readout(seen, lanternOf),
    hunt: new Readout(seen, huntOf),
    foe: new Readout(seen, (now) => foeOf(now, content)),
    stairs: new Readout(seen, stairsUnderfoot),
    branches: new Readout(seen, branchesNear),
    chart: new Readout(seen, chartOf),
    prompt: new Readout(seen, ({ prompt }) => prompt && structuredClone(prompt)),
    outcome: new Readout(seen, ({ outcome }) => outcome),
  };
}

export type Readouts = ReturnType<typeof createReadouts>;

export function updateReadouts(readouts: Readouts, seen: Perception): void {
  batch(() => {
    for (const readout of Object.values(readouts)) readout.update(seen);
  });
}
