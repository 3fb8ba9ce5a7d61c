// How a bot makes an opening in armour, from what its wearer's entry says will open it.
import type { Opening } from '../../content/schemas/bosses.ts';
import { type Cell, isAdjacent, sameCell, withinRadius } from '../../core/cell.ts';
import { ahead, DIRECTIONS, directionToward, OPPOSITE } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import { isInFlash } from '../../game/queries/places.ts';
import { lineFrom } from '../../world/areas.ts';
import { DistanceField } from '../../world/distances.ts';
import { cellsOf } from '../../world/rect.ts';
import { isKnownFloor, isOccupied, terrainAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import { reactsTo } from '../tiles.ts';
import { type Foe, isArmoured, isUntouchable } from './foes.ts';
import { PRESS_TICKS, type Situation } from './tactic.ts';
import { hasOverstayed, LONGEST_CHASE, tollsRoundFoes } from './walking.ts';

/** Where to stand, and what to press there. */
export interface Ploy {
  route: Route | null;
  command?: HeroCommand;
  /** Foes that it has a use for alive. */
  spares?: readonly Foe[];
}

/** Null when there is nothing here to do it with. */
type Plotter = (situation: Situation, wearer: Foe, opening: Opening) => Ploy | null;

/** How far from the wearer a bot looks for what it needs. */
const SEARCH_CELLS = 8;
/** How far a monster walks for a clear line, as anyone learns who watches one. */
const LINE_UP_STEPS = 3;

const PLOTTERS: Record<Opening['by'], Plotter> = {
  crash: baitCharge,
  shove: ringShell,
  hit: castAt,
  missile: bowl,
  dark: snuffOut,
  flash: dazzle,
  swallow: feed,
};

/** Of the ways to open the nearest armour, one that can be done now, or else the first that can be worked toward. */
export function ployOf(situation: Situation): Ploy | null {
  const wearer = wearerOf(situation);
  if (!wearer) return null;
  // One that has lost the hero takes no bait until it is shown where they are.
  if (!wearer.alert && hasOverstayed(situation)) return { route: routeTo(situation, sidesOf(wearer)) };

  const ploys = nextOpenings(wearer).flatMap((opening) => {
    const isPlaced = !opening.on || holds(situation, wearer, opening.on);
    return (isPlaced ? PLOTTERS[opening.by] : lure)(situation, wearer, opening) ?? [];
  });
  return ploys.find(({ command }) => command) ?? ploys[0] ?? { route: keepNear(situation, wearer) };
}

/** Whether some armour calls for a shut lantern: for the dark itself, or to charge a flash. */
export function armourWantsDark({ foes }: Situation): boolean {
  return foes.some(({ look }) => {
    const ways = look?.armour ? (look.monster.traits.armour?.openedBy ?? []) : [];
    return look?.awareness !== 'unaware' && ways.some(({ by }) => by === 'dark' || by === 'flash');
  });
}

function wearerOf({ foes }: Situation): Foe | undefined {
  return foes.find(({ look, alert }) => isArmoured(look) && (alert || look?.boss));
}

function nextOpenings({ look }: Foe): readonly Opening[] {
  const { openedBy = [], loosenedBy = [] } = look?.monster.traits.armour ?? {};
  return look?.armour?.state === 'shut' && loosenedBy.length > 0 ? loosenedBy : openedBy;
}

/** Stands where, once it has lined itself up, its charge would end against the tile. */
function baitCharge(situation: Situation, wearer: Foe, { tile }: Opening): Ploy | null {
  const { seen, manual } = situation;
  // It follows a hero who moves, so the time to take a place is while it stands still.
  if (isWalking(wearer, seen.tick)) return { route: [] };

  const grid = manual.knownGrid(seen);
  const { lineLength } = manual.rules.combat;
  const lineAt = (from: Cell, bait: Cell) => lineFrom(grid, from, directionToward(from, bait), lineLength);
  const posts = new DistanceField(grid).measureFrom(wearer, LINE_UP_STEPS).reachedCells();

  const isBait = (bait: Cell) => {
    const post = posts.find(
      (cell) => withinRadius(cell, bait, 1) || lineAt(cell, bait).some((each) => sameCell(each, bait)),
    );
    if (!post || withinRadius(post, bait, 1)) return false;

    const stop = ahead(post, directionToward(post, bait), lineAt(post, bait).length + 1);
    return !tile || holds(situation, stop, tile);
  };
  const beforeTiles = cellsHolding(situation, wearer, tile ?? '').flatMap((stop) =>
    DIRECTIONS.flatMap((way) => lineFrom(grid, stop, way, lineLength)),
  );
  const route = routeTo(situation, (tile ? beforeTiles : cellsNear(wearer)).filter(isBait));

  return route && { route };
}

function isWalking({ look, ...at }: Foe, tick: number): boolean {
  const motion = look?.motion;
  return Boolean(motion && isAdjacent(motion.from, at) && tick <= motion.endsAt + PRESS_TICKS);
}

/** Stands where the last step of any way to the hero is onto the tile. */
function lure(situation: Situation, wearer: Foe, { on = '' }: Opening): Ploy | null {
  const isOnIt = (cell: Cell) => holds(situation, cell, on);
  const baits = cellsHolding(situation, wearer, on)
    .flatMap(sidesOf)
    .filter((cell) =>
      sidesOf(cell).every((side) => stepsBetween(side, wearer) > stepsBetween(cell, wearer) || isOnIt(side)),
    );
  const route =
    routeTo(
      situation,
      baits.filter((cell) => !isOnIt(cell)),
    ) ?? routeTo(situation, baits);

  return route && { route };
}

function ringShell(situation: Situation, wearer: Foe): Ploy {
  const { hero } = situation.seen;
  const command = isAdjacent(hero, wearer) ? shoveAt(situation, wearer) : undefined;

  return { route: routeTo(situation, sidesOf(wearer)), command };
}

function castAt({ seen, manual }: Situation, wearer: Foe, { type }: Opening): Ploy | null {
  const { hero, tick } = seen;
  if (tick < Math.max(hero.busyUntil, hero.attackReadyAt)) return null;

  for (const [slot, { skill, pp }] of hero.skills.entries()) {
    const direction = DIRECTIONS.find(
      (way) =>
        pp > 0 &&
        (!type || skill.type === type) &&
        manual.cellsCovered(seen, skill, way).some((cell) => sameCell(cell, wearer)),
    );
    if (direction) return { route: [], command: { type: 'skill', slot, direction } };
  }
  return null;
}

/** Gets behind a tile that would roll into it. */
function bowl(situation: Situation, wearer: Foe, { tile }: Opening): Ploy | null {
  const { seen, manual } = situation;
  const grid = manual.knownGrid(seen);

  const shots = manual
    .cellsWith(seen, ({ id, pushable }) => pushable && (!tile || id === tile))
    .filter(({ cell, tile: { rolls = manual.rules.hero.shoveCells } }) =>
      lineFrom(grid, cell, directionToward(cell, wearer), rolls).some((each) => sameCell(each, wearer)),
    )
    .map(({ cell }) => ({ missile: cell, from: behind(cell, wearer) }));

  return shoveOneOf(situation, shots);
}

/** Gets behind a servant that a shove would leave beside it, or else waits where one will come between them. */
function feed(situation: Situation, wearer: Foe): Ploy {
  const { seen, manual, foes } = situation;
  const { shoveCells } = manual.rules.hero;
  const grid = manual.knownGrid(seen);
  const spares = foes.filter((foe) => foe !== wearer && foe.look && isServantOf(wearer, foe));

  const shots = spares.flatMap((missile) =>
    DIRECTIONS.flatMap((way) => {
      const slide = lineFrom(grid, missile, way, shoveCells);
      const end = slide.find((cell) => sameCell(cell, wearer)) ?? slide.at(-1);
      return end && withinRadius(wearer, end, 1) ? { missile, from: ahead(missile, OPPOSITE[way]) } : [];
    }),
  );
  const posts = DIRECTIONS.flatMap((way) => lineFrom(grid, wearer, way, shoveCells + 2).slice(shoveCells));
  const ready = shots.filter(({ from }) => sameCell(from, seen.hero));

  return { ...(shoveOneOf(situation, ready) ?? { route: routeTo(situation, posts) }), spares };
}

function isServantOf(wearer: Foe, { look }: Foe): boolean {
  const servants = wearer.look?.monster.traits.arena?.servants ?? [];
  return look !== undefined && (look.escort || servants.includes(look.monster.id));
}

function snuffOut(situation: Situation, wearer: Foe, { tile = '' }: Opening): Ploy | null {
  const { seen, manual } = situation;
  const { hero, tick } = seen;
  const flames = cellsHolding(situation, wearer, tile);
  const kind = manual.design.tiles.find(tile);
  if (!kind || flames.length === 0) return { route: routeTo(situation, sidesOf(wearer)) };

  const beside = flames.find((cell) => isAdjacent(cell, hero) && !isOccupied(seen, cell));
  if (!reactsTo(kind, 'strike')) return { route: routeTo(situation, flames) };

  const canStrike = beside && tick >= Math.max(hero.busyUntil, hero.attackReadyAt);
  return {
    route: routeTo(situation, flames.flatMap(sidesOf)),
    command: canStrike ? { type: 'strike', direction: directionToward(hero, beside) } : undefined,
  };
}

function dazzle(situation: Situation, wearer: Foe): Ploy {
  const { seen, manual } = situation;
  const { hero, tick } = seen;
  const { look } = wearer;
  const { flashRange } = manual.rules.lantern;
  const isCalm = look && !isUntouchable(look) && !hasState(look, EnemyState.STORM_ACTIVE);
  const isCharged = hero.flash && tick >= Math.max(hero.flash.readyAt, hero.shutterReadyAt);

  return {
    route: routeTo(
      situation,
      DIRECTIONS.map((way) => ahead(wearer, way, Math.min(2, flashRange))),
    ),
    command: isCalm && isCharged && isInFlash(hero, look, flashRange) ? { type: 'shutter' } : undefined,
  };
}

/** While there is nothing to open it with: near, but off its lines. */
function keepNear(situation: Situation, wearer: Foe): Route | null {
  const isHandy = (cell: Cell) =>
    stepsBetween(cell, wearer) <= 4 && cell.x !== wearer.x && cell.y !== wearer.y;
  return routeTo(
    situation,
    cellsNear(wearer).filter((cell) => isHandy(cell) && !withinRadius(cell, wearer, 1)),
  );
}

function shoveOneOf(situation: Situation, shots: readonly { missile: Cell; from: Cell }[]): Ploy | null {
  const route = routeTo(
    situation,
    shots.map(({ from }) => from),
  );
  const shot = shots.find(({ from }) => sameCell(from, situation.seen.hero));

  return route && { route, command: shot && shoveAt(situation, shot.missile) };
}

function shoveAt({ seen: { hero, tick } }: Situation, target: Cell): HeroCommand | undefined {
  return tick >= hero.shoveReadyAt ? { type: 'shove', direction: directionToward(hero, target) } : undefined;
}

/** To the nearest of them that can be stood on unharmed. */
function routeTo(situation: Situation, cells: readonly Cell[]): Route | null {
  const { seen, tour, dangers } = situation;
  const isFooting = (cell: Cell) =>
    isKnownFloor(terrainAt(seen.map, cell)) && !isOccupied(seen, cell) && dangers.toEnter(cell) === 0;
  const goals = new Set(cells.filter(isFooting).map((cell) => indexOf(seen.map, cell)));

  return goals.size > 0
    ? tour.routeToAny(seen, (index) => goals.has(index), 2 * LONGEST_CHASE, tollsRoundFoes(situation))
    : null;
}

function holds({ seen, manual }: Situation, cell: Cell, tile: string): boolean {
  return manual.tilesAt(seen, cell).some(({ id }) => id === tile);
}

function cellsHolding(situation: Situation, centre: Cell, tile: string): Cell[] {
  return cellsNear(centre).filter((cell) => holds(situation, cell, tile));
}

function cellsNear({ x, y }: Cell): Cell[] {
  const side = 2 * SEARCH_CELLS + 1;
  return cellsOf({ x: x - SEARCH_CELLS, y: y - SEARCH_CELLS, width: side, height: side });
}

function sidesOf(cell: Cell): Cell[] {
  return DIRECTIONS.map((way) => ahead(cell, way));
}

function behind(cell: Cell, from: Cell): Cell {
  return ahead(cell, OPPOSITE[directionToward(cell, from)]);
}

function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
