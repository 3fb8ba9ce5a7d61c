import { withinRadius } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { takesHold } from '../../game/queries/numbers.ts';
import { isInFlash } from '../../game/queries/places.ts';
import type { Foe } from './foes.ts';
import { armourWantsDark } from './ploys.ts';
import { fightsInTheDark, relicGain } from './relics.ts';
import { PRESS_TICKS, type Situation, type Tactic } from './tactic.ts';

export const SHUTTER: HeroCommand = { type: 'shutter' };

/** The lantern is shut with an unwary foe this near, and is for fighting by with an alert one this near. */
const SNEAK_STEPS = 8;
const FIGHT_STEPS = 5;
/** A flash that will be ready so soon is worth staying dark for. */
const WORTH_THE_WAIT = ticksIn(1.5);

/** Those whom opening the lantern now would dazzle. */
export function caughtByFlash({ seen, manual, foes }: Situation): Foe[] {
  const { hero, tick } = seen;
  if (!hero.flash || tick < Math.max(hero.flash.readyAt, hero.shutterReadyAt)) return [];

  return foes.filter(
    ({ look, inSight }) =>
      inSight &&
      look &&
      !look.monster.traits.blind &&
      isInFlash(hero, look, manual.rules.lantern.flashRange, manual.perk(seen, 'flashesAllRound')) &&
      takesHold(manual.design, look, 'dazzled'),
  );
}

/** Opens and shuts it for the light's sake. A flash is one of the answers in a fight. */
export const tendLantern: Tactic = (situation) => {
  const { seen, habits, dangers } = situation;
  const { hero, tick } = seen;
  if (tick < hero.shutterReadyAt) return null;

  // The dodge comes first when there is no time for both.
  if (dangers.on(hero).some(({ landsAt }) => landsAt - tick <= PRESS_TICKS)) return null;

  const byHabit = () =>
    habits.lantern === 'asNeeded' ? wantsDark(situation) : habits.lantern === 'flashOnly';
  const dark = armourWantsDark(situation) || byHabit();
  return dark === hero.shuttered ? null : SHUTTER;
};

/** A shooter cannot aim at a hero in the dark from farther than this. */
const CLOSE_STEPS = 3;

function isAimingFromAfar({ look, alert, steps }: Foe): boolean {
  return alert && steps > CLOSE_STEPS && look !== undefined && look.monster.archetype !== 'Melee';
}

function wantsDark(situation: Situation): boolean {
  const { seen, foes, memory, dangers } = situation;
  const { hero, tick } = seen;
  const near = foes.filter(({ steps }) => steps <= SNEAK_STEPS);
  // A sound comes and goes at the edge of earshot, which is no reason to throw a charge away.
  if (near.length === 0) return hero.shuttered && foes.length > 0;

  // Nothing creeps up on armour, and a step is quicker by the light.
  if (near.some(({ look }) => look?.armour)) return false;

  const traitsOf = ({ look }: Foe) => look?.monster.traits;
  const fighting = near.filter(({ alert, steps }) => alert && steps <= FIGHT_STEPS);
  const needsLight = (foe: Foe) =>
    foe.steps <= FIGHT_STEPS && (traitsOf(foe)?.stony || traitsOf(foe)?.shadowy);

  if (near.some((foe) => needsLight(foe) && !(hero.shuttered && foe.look?.lit))) return false;
  if (
    near.some((foe) => traitsOf(foe)?.lightSeeking) &&
    !(hero.shuttered && hero.lit && fighting.length > 0)
  ) {
    return hero.shuttered || !isLitAnyway(situation);
  }
  if (
    fighting.every(({ steps }) => steps > CLOSE_STEPS) &&
    foes.some(isAimingFromAfar) &&
    !isLitAnyway(situation)
  )
    return true;
  if (fighting.length === 0) {
    return near.some((foe) => (hero.shuttered || !foe.alert) && memory.isWorthTime(foe));
  }
  if (fightsInTheDark(situation)) return true;
  if (!hero.flash) return relicGain(situation, 'shut') > 0;

  // The light pays once a blow is on its way: a step is quicker, and a miss leaves its maker reeling.
  const isCharged = tick >= hero.flash.readyAt;
  const isNearlyCharged = !isCharged && hero.flash.readyAt - tick <= WORTH_THE_WAIT;
  const isBlowComing = fighting.some(({ id }) => dangers.marks.some(({ actor }) => actor === id));
  if (isCharged) return fighting.some(({ look }) => look && !look.monster.traits.blind);

  return isNearlyCharged || (!isBlowComing && fighting.every(({ steps }) => steps > 1));
}

/** By a lamp, a fire or an enemy's own light. */
function isLitAnyway({ seen, manual }: Situation): boolean {
  const { hero, enemies } = seen;

  return (
    enemies.some((enemy) => enemy.monster.light && withinRadius(enemy, hero, enemy.monster.light.radius)) ||
    manual
      .cellsWith(seen, ({ light }) => light !== undefined)
      .some(({ cell, tile }) => withinRadius(cell, hero, tile.light?.radius ?? 0))
  );
}
