import type { Tile } from '../../content/schemas/tiles.ts';
import { type Cell, distanceSquared, sameCell } from '../../core/cell.ts';
import { ahead, type Direction } from '../../core/direction.ts';
import { takesHold } from '../../game/queries/numbers.ts';
import { type Slide, slideOf } from '../../game/queries/places.ts';
import { standsFast } from '../foresight.ts';
import { isKnownFloor, isOccupied, isTrapAt, terrainAt } from '../ground.ts';
import { type Foe, isArmoured, isUntouchable } from './foes.ts';
import { strikeDamage, worthOfHurting } from './hits.ts';
import { relicGain } from './relics.ts';
import type { Situation } from './tactic.ts';
import { sumOf } from './worth.ts';

/** In strikes: a stun, a trap sprung, and the walk after a foe for each cell that it slides. */
const STUN_WORTH = 0.9;
const TRAP_WORTH = 1;
const CHASE_COST = 0.2;
/** A blast takes the eight cells round it, which lie no farther than this, squared. */
const BLAST = 2;

/** What a shove from a cell would be worth, in strikes, beside breaking a wind-up. Null if it is not to be made. */
export function shoveWorth(situation: Situation, from: Cell, direction: Direction): number | null {
  const { seen, manual, habits, foes } = situation;
  if (habits.shoves === 'none' || habits.answers === 'backing') return null;

  const front = ahead(from, direction);
  const foe = foes.find((each) => sameCell(each, front));
  const barrel = foe ? undefined : manual.tilesAt(seen, front).find((tile) => tile.pushable);
  if (foe ? !canBeShoved(situation, foe) : !barrel) return null;

  const slide = slideOf(front, direction, barrel?.rolls ?? manual.rules.hero.shoveCells, {
    isFree: (cell) => isKnownFloor(terrainAt(seen.map, cell)) && !isOccupied(seen, cell),
    isChasm: (cell) =>
      !foe?.look?.monster.traits.flying && manual.tilesAt(seen, cell).some(({ chasm }) => chasm),
    catches: (cell) =>
      !barrel && (isTrapAt(seen, cell) || manual.tilesAt(seen, cell).some(({ danger }) => danger > 0)),
  });
  const beyond = ahead(slide.to, direction);
  const fromBarrel =
    slide.ends === 'crash' ? blastWorth(situation, from, barrel ? slide.to : beyond, barrel, foe, slide) : 0;
  const fromHazards = fromBarrel + (foe ? hazardWorth(situation, from, foe, slide) : 0);

  if (habits.shoves === 'harmless' && (barrel || fromHazards !== 0)) return null;
  return (
    fromHazards +
    (foe
      ? crashWorth(situation, foe, slide, beyond) +
        relicGain(situation, 'shove', foe) / strikeDamage(situation)
      : 0)
  );
}

/** A wind-up counts only once the bot has had time to notice its mark. */
export function canBeShoved({ seen, manual, dangers }: Situation, { look }: Foe): boolean {
  return Boolean(look && !standsFast(manual.content, { hero: seen.hero, marks: dangers.marks }, look));
}

function crashWorth(situation: Situation, foe: Foe, { to, ends }: Slide, beyond: Cell): number {
  const { seen, manual, foes } = situation;
  const chase = CHASE_COST * Math.sqrt(distanceSquared(foe, to));
  if (ends !== 'crash') return -chase;

  const other = foes.find((each) => sameCell(each, beyond));
  const damage = (manual.rules.combat.crashPower * seen.hero.attack) / 10;
  if (other) return inStrikes(situation, [foe, other], damage) - chase;

  const stun = foe.look && takesHold(manual.design, foe.look, 'stun') ? STUN_WORTH : 0;
  return stun + relicGain(situation, 'slam', foe) / strikeDamage(situation) - chase;
}

function hazardWorth(situation: Situation, from: Cell, foe: Foe, { to, ends }: Slide): number {
  const { seen, manual, foes } = situation;
  const { look } = foe;
  if (!look) return 0;

  const { traits, types } = look.monster;
  if (ends === 'fall') {
    const damage =
      traits.blackhole || look.elite
        ? look.maxHealth * manual.rules.combat.fallShare
        : look.health + look.shield;
    return inStrikes(situation, [foe], damage);
  }
  if (traits.volatile) {
    const blast = manual.damage(manual.content.skills.get(traits.volatile.skill).power, look, seen.hero);
    const friends = foes.filter((other) => other !== foe && distanceSquared(other, to) <= BLAST);
    if (distanceSquared(from, to) <= BLAST) return -1;

    return inStrikes(situation, [foe], look.health) + inStrikes(situation, friends, blast);
  }
  if (sameCell(to, foe)) return 0;

  const felt = manual
    .tilesAt(seen, to)
    .filter(
      ({ spares, layer }) =>
        !spares.some((type) => types.includes(type)) && !(layer === 'ground' && traits.flying),
    );
  const damage = sumOf(felt, (tile) => (tile.danger > 0 ? Math.max(tile.danger, tile.damage / 2) : 0));

  return (damage > 0 ? inStrikes(situation, [foe], damage) : 0) + (isTrapAt(seen, to) ? TRAP_WORTH : 0);
}

/** Of whatever a crash sets off at a cell: the tile that was shoved there, or one that a foe is shoved into. */
function blastWorth(
  situation: Situation,
  from: Cell,
  at: Cell,
  shoved: Tile | undefined,
  foe: Foe | undefined,
  slide: Slide,
): number {
  const { seen, manual, foes } = situation;
  const bursts = (shoved ? [shoved] : manual.tilesAt(seen, at))
    .map((tile) => manual.reactionOf(tile, 'crash')?.bursts)
    .find((burst) => burst?.wide);
  if (!bursts) return 0;
  if (distanceSquared(from, at) <= BLAST) return -1;

  const caught = foes.filter((other) => distanceSquared(other === foe ? slide.to : other, at) <= BLAST);
  return inStrikes(situation, caught, bursts.damage * manual.design.scale);
}

function inStrikes(situation: Situation, foes: readonly Foe[], damage: number): number {
  const worth = sumOf(foes, ({ look }) =>
    look && !isUntouchable(look) && !isArmoured(look)
      ? worthOfHurting(situation, look.health + look.shield, damage)
      : 0,
  );
  return worth / strikeDamage(situation);
}
