// All that the hero could do at this moment of a fight, and what each would come to. Worths are in strikes.
import { type Cell, isAdjacent, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, directionToward } from '../../core/direction.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { hasStatusThat } from '../../game/queries/numbers.ts';
import { answerTo } from '../../game/queries/places.ts';
import { canStep, isCurrent, isOccupied, terrainAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import { type Attack, bestAttack, busyTicks } from './attacks.ts';
import type { Footing } from './dangers.ts';
import { canBeHurtFrom, type Foe } from './foes.ts';
import { strikeDamage } from './hits.ts';
import { caughtByFlash, SHUTTER } from './lantern.ts';
import { armourWantsDark } from './ploys.ts';
import { relicGain } from './relics.ts';
import { canBeShoved, shoveWorth } from './shoves.ts';
import { PRESS_TICKS, type Situation, WAIT } from './tactic.ts';
import { vaultLanding } from './walking.ts';
import { sumOf } from './worth.ts';

export interface Option extends Footing {
  command: HeroCommand;
  /** What it does to the enemy, less the price of whatever it uses up. */
  gain: number;
  attack?: Attack;
}

/** What the hero's whole health is worth. */
const LIFE = 40;
/** An answer that is used now is not there for the next blow. */
const SHOVE_PRICE = 0.55;
const VAULT_PRICE = 0.35;
const FLASH_PRICE = 0.9;
const DAZZLE_WORTH = 0.7;
const LEAST_ATTACK = 0.3;

const PLACE = {
  marked: -0.7,
  sidestep: 0.5,
  pressed: -0.4,
  inReach: 0.25,
  eachFurtherFoe: -0.3,
  eachWayOut: 0.06,
  current: -0.5,
  onTheWay: 0.2,
};

/** Attacks, shoves and the flash. */
export function blows(situation: Situation, targets: readonly Foe[]): Option[] {
  return [...attacks(situation, targets), ...shoves(situation), ...flashes(situation)];
}

/** Staying, steps and vaults. */
export function moves(situation: Situation): Option[] {
  const { seen, manual, dangers, habits } = situation;
  const { hero, tick } = seen;
  const answerable = answerableFoes(situation);
  const options: Option[] = [{ command: WAIT, cell: hero, freeAt: tick + PRESS_TICKS, gain: 0, answerable }];
  const isRooted = hasStatusThat(manual.design, hero, (kind) => kind.roots);
  const isOpen = (way: Direction) =>
    !isRooted && canStep(seen.map, hero, way) && !isOccupied(seen, ahead(hero, way));
  const ways = DIRECTIONS.filter(isOpen);

  for (const direction of habits.answers === 'backing' ? waysBack(situation, ways) : ways) {
    const cell = ahead(hero, direction);
    const freeAt = tick + dangers.stepTicksInto(cell);
    options.push({ command: { type: 'move', direction }, cell, freeAt, gain: 0, answerable });
  }
  for (const direction of habits.answers === 'backing' ? [] : DIRECTIONS) {
    const cell = vaultLanding(situation, direction);
    const freeAt = tick + busyTicks(situation, manual.rules.hero.vaultTime);
    if (!cell) continue;

    const foe = situation.foes.find((each) => sameCell(each, ahead(hero, direction)));
    const gain = foe
      ? (relicGain(situation, 'vault', foe) + relicGain(situation, 'leap')) / strikeDamage(situation)
      : 0;
    options.push({ command: { type: 'vault', direction }, cell, freeAt, gain: gain - VAULT_PRICE });
  }
  return options;
}

/** Its gain, less the harm that it cannot then escape, and the worth of where it leaves the hero. */
export function worthOf(situation: Situation, option: Option, route: Route | null): number {
  const { seen, dangers } = situation;
  const { cell } = option;
  const hasMoved = !sameCell(cell, seen.hero);
  const harm = dangers.leastHarm(option) + (hasMoved ? dangers.toEnter(cell) : 0);
  const isOnTheWay = hasMoved && route?.some((step, index) => index < 2 && sameCell(step, cell));

  return (
    option.gain -
    (harm * LIFE) / seen.hero.maxHealth +
    placeWorth(situation, option) +
    (isOnTheWay ? PLACE.onTheWay : 0)
  );
}

function placeWorth(situation: Situation, { cell, stopped, attack }: Option): number {
  const { seen, manual, dangers, foes } = situation;
  const isLive = (actor: number | undefined) => !stopped?.some(({ id }) => id === actor);
  // An attack leaves the dodge still to come, so the mark does not count against it.
  const isMarked = !attack && dangers.on(cell).some(({ mark }) => isLive(mark?.actor));
  const beside = foes.filter((foe) => isAdjacent(foe, cell));
  const waysOut = DIRECTIONS.filter(
    (way) => canStep(seen.map, cell, way) && !isOccupied(seen, ahead(cell, way)),
  );

  const fromMisses = sumOf(dangers.marks, ({ actor, skill }) => {
    const maker =
      isMarked || attack || !isLive(actor) ? undefined : foes.find(({ id }) => id === actor)?.look;
    const answer = maker && answerTo(maker, cell);
    const presses = !skill || skill.range === 'Front1' || skill.range === 'Front2';

    return answer === 'sidestep' ? PLACE.sidestep : answer === 'retreat' && presses ? PLACE.pressed : 0;
  });

  return (
    fromMisses +
    (isMarked ? PLACE.marked : 0) +
    (beside.some((foe) => canBeHurtFrom(manual.design, foe, cell)) ? PLACE.inReach : 0) +
    Math.max(0, beside.length - 1) * PLACE.eachFurtherFoe +
    waysOut.length * PLACE.eachWayOut +
    (isCurrent(terrainAt(seen.map, cell)) ? PLACE.current : 0)
  );
}

function attacks(situation: Situation, targets: readonly Foe[]): Option[] {
  const { seen, manual } = situation;
  const { hero, tick } = seen;
  const attack = tick >= Math.max(hero.busyUntil, hero.attackReadyAt) && bestAttack(situation, targets);
  if (!attack) return [];

  const strikeTicks = busyTicks(situation, manual.content.heroes.get(hero.id).strikeTime);
  const gain = Math.max(LEAST_ATTACK, (attack.rate * strikeTicks) / strikeDamage(situation));
  const freeAt = tick + attack.heldFor + PRESS_TICKS;

  return [
    {
      command: attack.command,
      cell: hero,
      freeAt,
      gain,
      attack,
      stopped: attack.stops,
      answerable: answerableFoes(situation),
    },
  ];
}

function shoves(situation: Situation): Option[] {
  const { seen, manual, foes } = situation;
  const { hero, tick } = seen;
  if (tick < hero.shoveReadyAt) return [];

  return DIRECTIONS.flatMap((direction) => {
    const worth = shoveWorth(situation, hero, direction);
    if (worth === null) return [];

    const stopped = foes.filter((foe) => sameCell(foe, ahead(hero, direction)));
    const freeAt = tick + busyTicks(situation, manual.rules.hero.shoveTime);
    return { command: { type: 'shove', direction }, cell: hero, freeAt, gain: worth - SHOVE_PRICE, stopped };
  });
}

function flashes(situation: Situation): Option[] {
  const { seen, habits, dangers } = situation;
  const stopped = habits.answers === 'backing' || armourWantsDark(situation) ? [] : caughtByFlash(situation);
  if (!stopped.some(({ alert }) => alert)) return [];

  const worth = sumOf(stopped, ({ id, look }) => {
    const isWindingUp = dangers.marks.some(({ actor }) => actor === id);
    return DAZZLE_WORTH * (isWindingUp || look?.monster.traits.shadowy ? 2 : 1);
  });
  const fromRelics =
    relicGain(situation, 'flash') + sumOf(stopped, (foe) => relicGain(situation, 'dazzle', foe));
  const gain = worth + fromRelics / strikeDamage(situation) - FLASH_PRICE;
  return [{ command: SHUTTER, cell: seen.hero, freeAt: seen.tick + 1, gain, stopped }];
}

function answerableFoes(situation: Situation): Foe[] {
  const { seen, habits, foes } = situation;
  const canShove =
    seen.tick >= seen.hero.shoveReadyAt && habits.shoves !== 'none' && habits.answers === 'all';

  return canShove ? foes.filter((foe) => canBeShoved(situation, foe)) : [];
}

/** Straight away from whoever threatens the hero; and with a wall behind, any way that is open. */
function waysBack({ seen, dangers, foes }: Situation, ways: readonly Direction[]): readonly Direction[] {
  const { hero } = seen;
  const makers: Cell[] = dangers
    .on(hero)
    .flatMap(({ mark }) => foes.find(({ id }) => id === mark?.actor) ?? []);
  const back = ways.filter((way) => makers.some((maker) => directionToward(maker, hero) === way));

  return back.length > 0 ? back : ways;
}
