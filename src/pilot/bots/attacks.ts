import type { Skill } from '../../content/schemas/skills.ts';
import { type Cell, isAdjacent, sameCell, withinRadius } from '../../core/cell.ts';
import { DIRECTIONS, type Direction, directionToward, OPPOSITE } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { SeenSkill } from '../../game/perception.ts';
import { ticksTaken } from '../../game/queries/numbers.ts';
import { lineFrom } from '../../world/areas.ts';
import { isOccupied } from '../ground.ts';
import { canBeHurtFrom, type Foe } from './foes.ts';
import { hitOn, strikeDamage } from './hits.ts';
import { relicGain } from './relics.ts';
import { isBossFight, type Situation } from './tactic.ts';
import { sumOf, worthToHero } from './worth.ts';

export interface Attack {
  command: HeroCommand;
  targets: readonly Foe[];
  /** How long it keeps the hero busy. */
  ticks: number;
  /** How much of that must pass before a dodge, if it is to land. */
  heldFor: number;
  /** Worth in damage, less its price, for each tick that it takes. */
  rate: number;
  /** Those whom it is sure to kill or stun at once. */
  stops: readonly Foe[];
}

/** A skill in a slot, or one that an item casts. */
interface Weapon {
  skill: Skill;
  seconds: number;
  price: number;
  command: HeroCommand & { type: 'skill' | 'item' };
}

/** In strikes. */
const ITEM_PRICE = 6;
const LOUD_PRICE = 1;
/** The prices of one PP, in strikes: for a skill that is full, and one that is nearly empty. */
const CHEAPEST_PP = 0.1;
const DEAREST_PP = 0.8;
const HEALTH_IN_DAMAGE = 3;
const BACKFIRE_CELLS = 2;

/** The best that the hero can do to any of these foes without moving. */
export function bestAttack(situation: Situation, foes: readonly Foe[] = situation.foes): Attack | undefined {
  const targets = foes.filter((foe) => canBeHit(situation, foe));
  if (targets.length === 0) return undefined;

  const attacks = targets
    .filter((foe) => isAdjacent(foe, situation.seen.hero))
    .map((foe) => strikeAt(situation, foe));
  for (const weapon of weaponsOf(situation, targets)) {
    for (const direction of aimsAt(situation, weapon.skill, targets)) {
      const use = useOf(situation, weapon, direction, targets);
      if (use) attacks.push(use);
    }
  }

  const best = leastBy(attacks, ({ rate }) => -rate);
  return best && best.rate > 0 ? best : undefined;
}

export function launch({ memory }: Situation, attack: Attack): HeroCommand {
  for (const target of attack.targets) memory.noteShot(target);
  return attack.command;
}

function canBeHit({ seen, memory, manual }: Situation, foe: Foe): boolean {
  return (
    (foe.inSight || memory.mayShootBlind(foe) || isAdjacent(foe, seen.hero)) &&
    canBeHurtFrom(manual.design, foe, seen.hero)
  );
}

function strikeAt(situation: Situation, foe: Foe): Attack {
  const { hero } = situation.seen;
  const ticks = busyTicks(situation, situation.manual.content.heroes.get(hero.id).strikeTime);
  const { worth, stops } = hitOn(situation, foe, null);
  const gain = stops ? 0 : relicGain(situation, 'strike', foe);
  const command = { type: 'strike', direction: directionToward(hero, foe) } as const;

  return {
    command,
    targets: [foe],
    ticks,
    heldFor: 0,
    rate: (worth + gain) / ticks,
    stops: stops ? [foe] : [],
  };
}

function weaponsOf(situation: Situation, targets: readonly Foe[]): Weapon[] {
  const { seen, manual } = situation;
  const weapons: Weapon[] = [];

  for (const [slot, known] of seen.hero.skills.entries()) {
    const { skill, pp } = known;
    const seconds = skill.windUp + skill.recovery;
    if (pp > 0 && targets.some((foe) => mightReach(situation, skill, foe)))
      weapons.push({ skill, seconds, price: priceOf(situation, known), command: { type: 'skill', slot } });
  }

  for (const { item } of seen.hero.bag) {
    const cast = item.effects.find((effect) => effect.effect === 'skill');
    const skill = cast && manual.content.skills.get(cast.skill);
    if (!skill || !targets.some((foe) => mightReach(situation, skill, foe))) continue;

    weapons.push({
      skill,
      seconds: manual.rules.hero.itemTime,
      price: isBossFight(situation) ? 0 : ITEM_PRICE * strikeDamage(situation),
      command: { type: 'item', item: item.id },
    });
  }
  return weapons;
}

function useOf(
  situation: Situation,
  weapon: Weapon,
  direction: Direction,
  foes: readonly Foe[],
): Attack | null {
  const { skill, seconds, price, command } = weapon;
  const cells = situation.manual.cellsCovered(situation.seen, skill, direction);
  const targets = foes.filter((foe) => cells.some((cell) => sameCell(cell, foe)));
  if (targets.length === 0 || dashesIntoHarm(situation, skill, direction)) return null;

  const hits = targets.map((foe) => ({ foe, ...hitOn(situation, foe, skill) }));
  const ticks = busyTicks(situation, seconds);
  const heldFor = command.type === 'item' ? ticks : skill.windUp && busyTicks(situation, skill.windUp);
  const rate = (sumOf(hits, ({ worth }) => worth) - price - backfireOf(situation, skill, cells)) / ticks;
  const stops = hits.filter((hit) => hit.stops).map(({ foe }) => foe);

  return { command: { direction, ...command }, targets, ticks, heldFor, rate, stops };
}

/** A dash ends on the farthest free cell of its line, which may be one that a victim has just left. */
function dashesIntoHarm(
  { seen, manual, dangers, foes }: Situation,
  { effects }: Skill,
  facing: Direction,
): boolean {
  const dash = effects.find((effect) => effect.effect === 'dash');
  if (!dash) return false;

  const line = lineFrom(
    manual.knownGrid(seen),
    seen.hero,
    dash.cells < 0 ? OPPOSITE[facing] : facing,
    Math.abs(dash.cells),
  );
  const landings = line.slice(
    Math.max(
      0,
      line.findLastIndex((cell) => !isOccupied(seen, cell)),
    ),
  );
  const leavesRemains = (cell: Cell) =>
    foes.some((foe) => sameCell(foe, cell) && foe.look?.monster.traits.remains);

  return landings.some(
    (cell) => dangers.on(cell).length > 0 || dangers.toEnter(cell) > 0 || leavesRemains(cell),
  );
}

/** The price of turning the ground near the hero into a hazard, as a flame does to grass. */
function backfireOf({ seen, manual }: Situation, { type }: Skill, cells: readonly Cell[]): number {
  const near = cells.filter((cell) => withinRadius(cell, seen.hero, BACKFIRE_CELLS));
  const dangers = near.flatMap((cell) =>
    manual.tilesAt(seen, cell).map((tile) => manual.reactionOf(tile, type)?.danger ?? 0),
  );

  return Math.max(0, ...dangers) * HEALTH_IN_DAMAGE;
}

/** Most foes are plainly out of reach, and this says so without working out any cells. */
function mightReach({ seen, manual }: Situation, { range }: Skill, foe: Foe): boolean {
  const { hero } = seen;

  switch (range) {
    case 'Self':
    case 'Allies':
      return false;
    case 'Front1':
    case 'Front2':
    case 'Around':
      return foe.steps <= 2;
    case 'FrontLine':
    case 'Cross':
      return foe.x === hero.x || foe.y === hero.y || manual.perk(seen, 'linesTurnCorner') === true;
    default:
      return foe.inSight;
  }
}

/** The directions that are worth working out. */
function aimsAt({ seen, manual }: Situation, { range }: Skill, foes: readonly Foe[]): readonly Direction[] {
  const { hero } = seen;
  if (range === 'FrontLine' && manual.perk(seen, 'linesTurnCorner')) return DIRECTIONS;

  const isStraight = range === 'Front1' || range === 'Front2' || range === 'FrontLine';
  if (!isStraight) return [hero.facing];

  return foes.filter(({ x, y }) => x === hero.x || y === hero.y).map((foe) => directionToward(hero, foe));
}

/** PP are saved for the boss, and then spent freely. */
function priceOf(situation: Situation, { skill, pp }: SeenSkill): number {
  const recoil = skill.effects.filter(({ effect }) => effect === 'recoil');
  const inHealth = -worthToHero(recoil, situation.seen.hero) * HEALTH_IN_DAMAGE;
  if (isBossFight(situation)) return inHealth;

  const callsHunter =
    situation.seen.hunt?.came === false && (skill.noise ?? 0) >= situation.manual.rules.hunt.loudSteps;

  const scarcity = 1 - pp / skill.pp;
  const thrift = situation.manual.design.boss ? 2 : 1;
  return (
    inHealth +
    (thrift * (CHEAPEST_PP + (DEAREST_PP - CHEAPEST_PP) * scarcity) + (callsHunter ? LOUD_PRICE : 0)) *
      strikeDamage(situation)
  );
}

export function busyTicks({ seen, manual }: Situation, seconds: number): number {
  return ticksTaken(manual.design, seen.hero, seconds);
}
