// Which way an attack, a shove or a vault would go, and where it would end, as far as the hero can tell.
import type { Catalogues } from '../content/content.ts';
import { DEFAULT_ID } from '../content/kinds.ts';
import type { Rules } from '../content/schemas/rules.ts';
import type { Skill } from '../content/schemas/skills.ts';
import { type Cell, cellOf, distanceSquared, sameCell } from '../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, directionToward } from '../core/direction.ts';
import { leastBy } from '../core/numbers.ts';
import type { Perception, SeenEnemy } from '../game/perception.ts';
import { perkAmong, relicsInForce } from '../game/queries/builds.ts';
import { whyUnmoved } from '../game/queries/numbers.ts';
import { heroReach, type Slide, slideOf, spanAhead, vaultWay } from '../game/queries/places.ts';
import { enemyAt, isKnownFloor, isOccupied, isTrapAt, terrainAt } from './ground.ts';
import { isGap, type Lore, reactsTo, tilesOn } from './tiles.ts';

export interface Shove extends Slide {
  from: Cell;
  direction: Direction;
}

/** The way that the hero faces, unless that is empty and an enemy stands on another side. */
export function sideToStrike(seen: Perception): Direction {
  const { hero } = seen;
  return [hero.facing, ...DIRECTIONS].find((side) => enemyAt(seen, ahead(hero, side))) ?? hero.facing;
}

/** The first enemy in a straight line ahead of the hero. */
export function facedEnemy(seen: Perception, facing = seen.hero.facing): SeenEnemy | undefined {
  let cell = ahead(seen.hero, facing);
  while (isKnownFloor(terrainAt(seen.map, cell)) && !enemyAt(seen, cell)) cell = ahead(cell, facing);
  return enemyAt(seen, cell);
}

/** The way that the hero faces if anyone is in line there, and otherwise that of the nearest enemy in line. */
export function sideToCast(seen: Perception): Direction {
  const { hero } = seen;
  const inLine = DIRECTIONS.flatMap((side) => facedEnemy(seen, side) ?? []);
  const target = facedEnemy(seen) ?? leastBy(inLine, (enemy) => distanceSquared(hero, enemy));

  return target ? directionToward(hero, target) : hero.facing;
}

/** Whether a skill would get to someone who is straight ahead of the hero, with nothing between them. */
export function reachesAhead(content: Catalogues, seen: Perception, skill: Skill, target: Cell): boolean {
  const cells = Math.abs(target.x - seen.hero.x) + Math.abs(target.y - seen.hero.y);
  const [nearest, farthest] = spanAhead(skill, heroReach(rulesIn(content, seen).combat));
  return cells >= nearest && cells <= farthest;
}

export function rulesIn(content: Catalogues, { dungeon }: Perception): Rules {
  return content.rules.get(content.dungeons.get(dungeon).rules ?? DEFAULT_ID);
}

/** As a strike, but a barrel or an open door in front counts as something. */
export function sideToShove(lore: Lore, seen: Perception): Direction {
  const { hero, map } = seen;
  const inFront = tilesOn(lore, map, ahead(hero, hero.facing));

  return inFront.some((tile) => tile.pushable || reactsTo(tile, 'shove')) ? hero.facing : sideToStrike(seen);
}

function isVacant(seen: Perception, cell: Cell): boolean {
  return isKnownFloor(terrainAt(seen.map, cell)) && !isOccupied(seen, cell);
}

function isPerilous(lore: Lore, seen: Perception, cell: Cell): boolean {
  return isTrapAt(seen, cell) || tilesOn(lore, seen.map, cell).some(({ danger }) => danger > 0);
}

/** Why the hero's shove would leave an enemy where it is. */
export function standsFast(
  content: Catalogues,
  { hero, marks }: Pick<Perception, 'hero' | 'marks'>,
  enemy: SeenEnemy,
) {
  const { id, boss, statuses, monster } = enemy;
  const heavy = monster.traits.heavy !== undefined;
  const isWindingUp = marks.some(({ actor }) => actor === id);
  const isMighty = heavy && Boolean(perkAmong(relicsInForce(content, hero.id, hero.relics), 'movesHeavy'));

  return whyUnmoved(content, { boss, statuses, heavy, isWindingUp }, isMighty);
}

/** Null when a shove now would move nothing. */
export function foreseeShove(content: Catalogues, seen: Perception): Shove | null {
  const { hero, map, things, stairs } = seen;
  const direction = sideToShove(content, seen);
  const from = ahead(hero, direction);
  const enemy = enemyAt(seen, from);
  const tile = enemy ? undefined : tilesOn(content, map, from).find(({ pushable }) => pushable);
  const gives = enemy ? !standsFast(content, seen, enemy) : tile !== undefined;
  if (!gives || hero.shoveReadyAt > seen.tick) return null;

  const rules = rulesIn(content, seen);
  const isChasm = (cell: Cell) => tilesOn(content, map, cell).some(({ chasm }) => chasm);
  const stopsBarrel = (cell: Cell) => [...things, stairs].some((thing) => thing && sameCell(thing, cell));
  const isCrossed = (cell: Cell) =>
    enemy?.monster.traits.flying !== undefined && isChasm(cell) && !isOccupied(seen, cell);

  const slide = slideOf(from, direction, tile?.rolls ?? rules.hero.shoveCells, {
    isFree: (cell) =>
      (isVacant(seen, cell) && (enemy !== undefined || !stopsBarrel(cell))) || isCrossed(cell),
    isChasm,
    catches: (cell) => enemy !== undefined && isPerilous(content, seen, cell),
  });
  return { ...slide, from: cellOf(from), direction };
}

/** Where a vault over an enemy, a trap or a hazard would land now. Null when there could be none. */
export function foreseeVault(lore: Lore, seen: Perception): Cell | null {
  const { hero } = seen;
  const direction = sideToVault(lore, seen);
  return hero.vaultReadyAt > seen.tick ? null : vaultEnd(lore, seen, direction);
}

/** The way that the hero faces, unless only another side has something to vault. An enemy comes before a hazard. */
export function sideToVault(lore: Lore, seen: Perception): Direction {
  const sides = [seen.hero.facing, sideToStrike(seen), ...DIRECTIONS];
  return sides.find((side) => vaultEnd(lore, seen, side)) ?? seen.hero.facing;
}

function vaultEnd(lore: Lore, seen: Perception, direction: Direction): Cell | null {
  const { hero, map } = seen;
  const hurdle = ahead(hero, direction);
  const enemy = enemyAt(seen, hurdle);
  const canBeCleared = enemy
    ? enemy.monster.traits.flying === undefined
    : isPerilous(lore, seen, hurdle) || tilesOn(lore, map, hurdle).some(isGap);
  const way = canBeCleared && vaultWay(hero, direction, (cell) => isVacant(seen, cell));

  return way ? ahead(hurdle, way) : null;
}
