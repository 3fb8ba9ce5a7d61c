import type { Skill } from '../../content/schemas/skills.ts';
import { typeFactor } from '../../content/type-chart.ts';
import { type Cell, distanceSquared, isAdjacent, sameCell, withinRadius } from '../../core/cell.ts';
import { DIRECTIONS, type Direction, directionToward } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import type { SeenSkill } from '../../game/perception.ts';
import { areaCells } from '../../world/areas.ts';
import { type Foe, isUntouchable } from './foes.ts';
import { isBossFight, type Scene } from './tactic.ts';
import { hasStatus, hindranceOf, plainDamage, sumOf, worthToHero } from './worth.ts';

export interface Attack {
  command: HeroCommand;
  targets: readonly Foe[];
  /** How long it keeps the hero busy. */
  ticks: number;
  /** Worth in damage, less its price, for each tick that it takes. */
  rate: number;
  /** Those whom it is sure to kill or stun at once. */
  stops: readonly Foe[];
}

/** The prices of one PP, in strikes: for a skill that is full, and one that is nearly empty. */
const CHEAPEST_PP = 0.2;
const DEAREST_PP = 1;
/** A kill ends the blows as well, which is worth so many strikes. */
const KILL_BONUS = 1.5;
const HEALTH_IN_DAMAGE = 3;
/** Whatever its skills are for, a caster or an escort makes the others last longer. */
const PRIORITY = 1.3;

/** The best that the hero can do to any of these foes without moving. */
export function bestAttack(scene: Scene, foes: readonly Foe[] = scene.foes): Attack | undefined {
  const targets = foes.filter((foe) => canBeHit(scene, foe));
  if (targets.length === 0) return undefined;

  const attacks = [
    ...targets.filter((foe) => isAdjacent(foe, scene.seen.hero)).map((foe) => strikeAt(scene, foe)),
    ...scene.seen.hero.skills.flatMap((known, slot) => castsOf(scene, known, slot, targets)),
  ];
  const best = leastBy(attacks, ({ rate }) => -rate);
  return best && best.rate > 0 ? best : undefined;
}

export function launch({ memory }: Scene, attack: Attack): HeroCommand {
  for (const target of attack.targets) memory.noteShot(target);
  return attack.command;
}

function canBeHit({ seen, memory }: Scene, foe: Foe): boolean {
  const { look } = foe;
  if (isUntouchable(look) || !(foe.inSight || memory.mayShootBlind(foe))) return false;

  return !look || !hasState(look, EnemyState.STORM_ACTIVE) || isAdjacent(foe, seen.hero);
}

function strikeAt(scene: Scene, foe: Foe): Attack {
  const { hero } = scene.seen;
  const ticks = busyTicks(scene, scene.manual.content.heroes.get(hero.id).strikeTime);
  const { worth, stops } = hitOn(scene, foe, null);
  const command = { type: 'strike', direction: directionToward(hero, foe) } as const;

  return { command, targets: [foe], ticks, rate: worth / ticks, stops: stops ? [foe] : [] };
}

function castsOf(scene: Scene, known: SeenSkill, slot: number, foes: readonly Foe[]): Attack[] {
  const { skill, pp } = known;
  if (pp === 0 || skill.range === 'Self' || skill.range === 'Allies') return [];

  return aimsAt(scene, skill, foes).flatMap((direction) => {
    const cells = cellsCovered(scene, skill, direction);
    const targets = foes.filter((foe) => cells.some((cell) => sameCell(cell, foe)));
    if (targets.length === 0) return [];

    const hits = targets.map((foe) => ({ foe, ...hitOn(scene, foe, skill) }));
    const ticks = busyTicks(scene, skill.windUp + skill.recovery);
    const rate = (sumOf(hits, ({ worth }) => worth) - priceOf(scene, known)) / ticks;
    const stops = hits.filter((hit) => hit.stops).map(({ foe }) => foe);

    return { command: { type: 'skill', slot, direction }, targets, ticks, rate, stops };
  });
}

/** The directions that are worth working out. */
function aimsAt({ seen, manual }: Scene, { range }: Skill, foes: readonly Foe[]): readonly Direction[] {
  const { hero } = seen;
  if (range === 'FrontLine' && manual.perk(seen, 'linesTurnCorner')) return DIRECTIONS;

  const isStraight = range === 'Front1' || range === 'Front2' || range === 'FrontLine';
  if (!isStraight) return [hero.facing];

  return foes.filter(({ x, y }) => x === hero.x || y === hero.y).map((foe) => directionToward(hero, foe));
}

function cellsCovered({ seen, manual }: Scene, { range }: Skill, facing: Direction): Cell[] {
  const { hero, enemies } = seen;
  const reach = manual.rules.combat;
  const inThrow = range === 'Lob' ? enemies.filter((enemy) => withinRadius(hero, enemy, reach.lobRange)) : [];

  return areaCells(manual.knownGrid(seen), range, {
    from: hero,
    facing,
    reach,
    focus: leastBy(inThrow, (enemy) => distanceSquared(hero, enemy)),
    bends: manual.perk(seen, 'linesTurnCorner'),
  });
}

/** One hit with a skill, or else with the strike. A foe that has only been heard is taken for any of the locals. */
function hitOn(scene: Scene, foe: Foe, skill: Skill | null): { worth: number; stops: boolean } {
  const { seen, manual } = scene;
  const { hero } = seen;
  const { look } = foe;
  const monsters = look ? [look.monster] : manual.locals;
  const ambush = ambushFactor(scene, foe, skill);
  const accuracy = ambush > 1 || !skill ? 1 : skill.accuracy / 100;
  const effects = skill?.effects.filter(({ effect }) => !look || takesHold(look, effect)) ?? [];
  let stops = look !== undefined && accuracy === 1 && !skill?.windUp;

  const total = sumOf(monsters, (monster) => {
    const factor = skill ? typeFactor(manual.content, skill.type, monster.types) : 1;
    const damage =
      plainDamage(skill?.power ?? hero.strikePower, hero, monster.stats.defense, factor) * ambush;
    const health = look ? look.health + look.shield : monster.stats.maxHealth * manual.design.scale;
    const kills = damage >= health;

    stops &&=
      kills || (factor > 0 && effects.some(({ effect, chance }) => effect === 'stun' && chance === 1));
    if (kills) return health + KILL_BONUS * strikeDamage(scene);
    return factor > 0 ? damage + Math.min(health - damage, hindranceOf(effects, damage)) : 0;
  });

  const priority = look?.escort || look?.monster.archetype === 'Caster' ? PRIORITY : 1;
  return { worth: (total * accuracy * priority) / Math.max(1, monsters.length), stops };
}

function ambushFactor({ seen, manual }: Scene, { alert, look }: Foe, skill: Skill | null): number {
  const { ambush, bossAmbush } = manual.rules.combat;
  const ailment = manual.perk(seen, 'ambushesAiling');
  const wakesInTime =
    look?.awareness === 'suspicious' && (skill?.windUp ?? 0) > manual.rules.enemies.suspicionTime / 2;
  const offGuard = !(alert || wakesInTime) || (look && ailment && hasStatus(look, ailment));

  if (!offGuard) return 1;
  return look?.boss ? bossAmbush : ambush;
}

function takesHold(enemy: NonNullable<Foe['look']>, effect: string): boolean {
  return !enemy.statuses.some(({ name }) => name === effect || (name === 'steady' && effect === 'paralysis'));
}

/** PP are saved for the boss, and then spent freely. */
function priceOf(scene: Scene, { skill, pp }: SeenSkill): number {
  const recoil = skill.effects.filter(({ effect }) => effect === 'recoil');
  const inHealth = -worthToHero(recoil, scene.seen.hero) * HEALTH_IN_DAMAGE;
  if (isBossFight(scene)) return inHealth;

  const scarcity = 1 - pp / skill.pp;
  const thrift = scene.manual.design.boss ? 2 : 1;
  return inHealth + thrift * (CHEAPEST_PP + (DEAREST_PP - CHEAPEST_PP) * scarcity) * strikeDamage(scene);
}

function strikeDamage({ seen: { hero } }: Scene): number {
  return plainDamage(hero.strikePower, hero, 0, 1);
}

function busyTicks({ seen, manual }: Scene, seconds: number): number {
  const slowed = hasStatus(seen.hero, 'paralysis') ? manual.rules.combat.paralysisSpeed : 1;
  return Math.max(1, ticksIn(seconds / slowed));
}
