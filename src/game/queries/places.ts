import type { Rules } from '../../content/schemas/rules.ts';
import type { Skill } from '../../content/schemas/skills.ts';
import type { Tile } from '../../content/schemas/tiles.ts';
import { type Cell, cellOf, distanceSquared, sameCell, withinRadius } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, SIDES } from '../../core/direction.ts';
import { type Grid, indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { areaCells, lineFrom } from '../../world/areas.ts';
import { inCone } from '../../world/sight.ts';
import type { Perception } from '../perception.ts';

type Facing = Cell & { facing: Direction };

/** A floor as the rules know it, or as far as the hero does. */
export interface Ground {
  grid: Grid;
  tilesAt(cell: Cell): readonly Tile[];
}

type Span = [nearest: number, farthest: number];

export interface Shot {
  from: Cell;
  facing: Direction;
  reach: Rules['combat'];
  /** The foes in sight, on the nearest of whom a lob falls. */
  foes(): readonly Cell[];
  /** Whether a line goes on round one bend. */
  bends?: boolean;
}

/** The hero's lines are shorter than monsters'. */
export function heroReach(combat: Rules['combat']): Rules['combat'] {
  return { ...combat, lineLength: Math.min(combat.lineLength, combat.heroLineLength) };
}

export function isSupport({ range }: Skill): boolean {
  return range === 'Self' || range === 'Allies';
}

export function isLine({ range }: Skill): boolean {
  return range === 'FrontLine' || range === 'Cross';
}

/** The nearest and the farthest cell that a skill covers straight ahead, in the open. */
export function spanAhead({ range }: Skill, { lineLength, lobRange, allyRange }: Rules['combat']): Span {
  const spans: Record<Skill['range'], Span> = {
    Self: [0, 0],
    Front1: [1, 1],
    Around: [1, 1],
    Front2: [1, 2],
    Ring: [2, 3],
    FrontLine: [1, lineLength],
    Cross: [1, lineLength],
    Lob: [1, lobRange],
    Allies: [0, allyRange],
  };
  return spans[range];
}

/** Whether a line or a throw goes no farther than a cell, as at a shut door. */
export function screensOn({ tilesAt }: Ground): (cell: Cell) => boolean {
  return (cell) => tilesAt(cell).some(({ screens }) => screens);
}

/** The cells that a skill would cover. */
export function cellsCovered(
  ground: Ground,
  skill: Skill,
  { from, facing, reach, foes, bends }: Shot,
): Cell[] {
  const inThrow =
    skill.range === 'Lob' ? foes().filter((foe) => withinRadius(from, foe, reach.lobRange)) : [];
  const focus = leastBy(inThrow, (foe) => distanceSquared(from, foe));
  const cells = areaCells(ground.grid, skill.range, {
    from,
    facing,
    reach,
    focus,
    bends,
    endsAt: screensOn(ground),
  });

  return isSupport(skill) ? cells : conducted(ground, skill.type, cells);
}

/** Where a thrown item comes down: on the first foe in its way, or else on the farthest cell that is no pit. */
export function landingOf(
  ground: Ground,
  thrower: Facing,
  cells: number,
  isFoe: (cell: Cell) => boolean,
): Cell {
  const line = lineFrom(ground.grid, thrower, thrower.facing, cells, screensOn(ground));
  const isFirm = (cell: Cell) => !ground.tilesAt(cell).some(({ chasm }) => chasm);
  const foe = line.findIndex(isFoe);

  return (foe < 0 ? line : line.slice(0, foe + 1)).findLast(isFirm) ?? cellOf(thrower);
}

/** The cells that a skill covers when it bursts from one. */
export function splashOf(ground: Ground, skill: Skill, shot: Omit<Shot, 'foes'>): Cell[] {
  const round = cellsCovered(ground, skill, { ...shot, foes: () => [shot.from] });
  return [shot.from, ...round.filter((cell) => !sameCell(cell, shot.from))];
}

/** The way that a vault goes on from its hurdle: straight ahead, or else round the corner. */
export function vaultWay(
  from: Cell,
  facing: Direction,
  isFree: (cell: Cell) => boolean,
): Direction | undefined {
  const hurdle = ahead(from, facing);
  return [facing, ...SIDES[facing]].find((way) => isFree(ahead(hurdle, way)));
}

function conducted({ grid, tilesAt }: Ground, type: string, cells: Cell[]): Cell[] {
  const conducts = (cell: Cell) => tilesAt(cell).some((tile) => tile.conducts === type);
  if (!cells.some(conducts)) return cells;

  const reached = new Map(cells.map((cell) => [indexOf(grid, cell), cell]));

  // A Map's iterator also visits what is added on the way.
  for (const cell of reached.values()) {
    if (!conducts(cell)) continue;

    for (const next of DIRECTIONS.map((direction) => ahead(cell, direction))) {
      if (conducts(next)) reached.set(indexOf(grid, next), next);
    }
  }
  return [...reached.values()];
}

/** Where a push ends, and how: at rest, against something, or over the edge of a pit. */
export interface Slide {
  to: Cell;
  ends: 'rest' | 'crash' | 'fall';
}

interface Slope {
  isFree(cell: Cell): boolean;
  isChasm(cell: Cell): boolean;
  /** Whether whatever enters the cell stops there. */
  catches(cell: Cell): boolean;
}

/** Only what already stands at a pit's edge goes over it. */
export function slideOf(from: Cell, direction: Direction, cells: number, slope: Slope): Slide {
  let to = cellOf(from);

  for (let moved = 0; moved < cells; moved++) {
    const next = ahead(to, direction);
    if (!slope.isFree(next))
      return { to, ends: !slope.isChasm(next) ? 'crash' : moved === 0 ? 'fall' : 'rest' };

    to = next;
    if (slope.catches(to)) break;
  }
  return { to, ends: 'rest' };
}

/** How near the hero must stay for a miss to leave its maker reeling. */
const PUNISH_CELLS = 2;

/** What standing at `place` comes to, when an attacker misses. */
export function answerTo(attacker: Facing, place: Cell): 'retreat' | 'sidestep' | 'flight' {
  const [across, down] = [Math.abs(place.x - attacker.x), Math.abs(place.y - attacker.y)];
  if (sameCell(place, ahead(attacker, attacker.facing, across + down))) return 'retreat';

  return Math.max(across, down) <= PUNISH_CELLS ? 'sidestep' : 'flight';
}

/** Whether a flash would catch an enemy that has a line to the hero. */
export function isInFlash(hero: Cell, enemy: Facing, range: number, isAllRound = false): boolean {
  return withinRadius(hero, enemy, range) && (isAllRound || inCone(enemy, enemy.facing, hero));
}

/** Every flight of stairs that the hero knows of. */
export function stairsIn({ stairs, branches }: Pick<Perception, 'stairs' | 'branches'>): readonly Cell[] {
  return branches.length > 0 ? branches : stairs ? [stairs] : [];
}
