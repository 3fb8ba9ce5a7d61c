import type { Catalogues } from '../../content/content.ts';
import { designFloor, type FloorDesign } from '../../content/floor-design.ts';
import type { Monster } from '../../content/schemas/monsters.ts';
import type { Perks, Relic } from '../../content/schemas/relics.ts';
import type { Rules } from '../../content/schemas/rules.ts';
import type { Skill } from '../../content/schemas/skills.ts';
import type { Tile } from '../../content/schemas/tiles.ts';
import type { Cell } from '../../core/cell.ts';
import type { Direction } from '../../core/direction.ts';
import { cellAt, FLOOR, type Grid, solidGrid, WALL } from '../../core/grid.ts';
import type { Perception } from '../../game/perception.ts';
import { Build, perkAmong } from '../../game/queries/builds.ts';
import { type Blow, damageOf } from '../../game/queries/numbers.ts';
import { cellsCovered, heroReach } from '../../game/queries/places.ts';
import { isKnownFloor } from '../ground.ts';
import { tilesOn } from '../tiles.ts';

interface Fixture {
  cell: Cell;
  tile: Tile;
}

/** What a player who has read the manual can work out about the floor that the hero is on. */
export class Manual {
  readonly content: Catalogues;
  readonly design: FloorDesign;
  readonly rules: Rules;
  /** Who spawns here. */
  readonly locals: readonly Monster[];
  private readonly grid: Grid;
  private readonly build = new Build();
  private gridRevision = -1;
  private fixtures: Fixture[] = [];
  private fixturesRevision = -1;

  constructor(content: Catalogues, seen: Perception) {
    this.content = content;
    this.design = designFloor(content, content.dungeons.get(seen.dungeon), seen.floor, seen);
    this.rules = this.design.rules;
    this.locals = this.design.enemies.map(({ id }) => content.monsters.get(id));
    this.grid = solidGrid(seen.map.width, seen.map.height);
  }

  /** The floor as far as it is known, pits and all, for the functions of world/. The rest counts as wall. */
  knownGrid({ map }: Perception): Grid {
    if (map.revision !== this.gridRevision) {
      const { cells } = this.grid;
      for (let index = 0; index < cells.length; index++) {
        const ground = map.ground[index];
        const isOpen = isKnownFloor(map.terrain[index]) || (ground && this.design.tiles.find(ground)?.chasm);
        cells[index] = isOpen ? FLOOR : WALL;
      }
      this.gridRevision = map.revision;
    }
    return this.grid;
  }

  /** As they were last seen. */
  tilesAt({ map }: Perception, cell: Cell): readonly Tile[] {
    return tilesOn(this.design, map, cell);
  }

  /** The known cells on which such a tile lies, among those that are solid, give light or hatch. */
  cellsWith({ map }: Perception, isWanted: (tile: Tile) => boolean): Fixture[] {
    if (map.revision !== this.fixturesRevision) {
      const { cover } = map;
      this.fixtures = [];
      this.fixturesRevision = map.revision;

      for (let index = 0; index < cover.length; index++) {
        const id = cover[index];
        const tile = id === undefined ? undefined : this.design.tiles.find(id);
        if (tile && (tile.solid || tile.light || tile.hatches))
          this.fixtures.push({ cell: cellAt(map, index), tile });
      }
    }
    return this.fixtures.filter(({ tile }) => isWanted(tile));
  }

  /** What a tile turns into when something touches it, if anything. */
  reactionOf({ reactions }: Tile, tag: string): Tile | undefined {
    return this.design.tiles.find(reactions.find(({ to }) => to === tag)?.becomes ?? '');
  }

  perk<Name extends keyof Perks>(seen: Perception, name: Name): Perks[Name] | undefined {
    return perkAmong(this.relicsInForce(seen), name);
  }

  relicsInForce({ hero }: Perception): readonly Relic[] {
    return this.build.inForce(this.content, hero.id, hero.relics);
  }

  /** One hit, before any ambush. */
  damage(power: number, by: Blow['by'], target: Blow['target'], typeFactor = 1): number {
    return damageOf(this.design, { power, by, target, typeFactor });
  }

  /** The cells that the hero's skill would cover, as far as they are known. */
  cellsCovered(seen: Perception, skill: Skill, facing: Direction): Cell[] {
    const tilesAt = (cell: Cell) => this.tilesAt(seen, cell);

    return cellsCovered({ grid: this.knownGrid(seen), tilesAt }, skill, {
      from: seen.hero,
      facing,
      reach: heroReach(this.rules.combat),
      foes: () => seen.enemies,
      bends: this.perk(seen, 'linesTurnCorner'),
    });
  }

  /** Everyone who may yet be met in this dungeon. */
  monstersAhead({ dungeon, floor, floors }: Perception): Monster[] {
    const entry = this.content.dungeons.get(dungeon);
    const last = floors ?? floor + entry.floors;
    const designs = Array.from({ length: last - floor + 1 }, (_, below) =>
      designFloor(this.content, entry, floor + below),
    );

    return designs
      .flatMap(({ enemies, boss }) => [...enemies.map(({ id }) => id), ...(boss ? [boss] : [])])
      .map((id) => this.content.monsters.get(id));
  }
}

/** A target that is known only by its numbers. */
export function unaffected(defense: number): Blow['target'] {
  return { defense, statuses: [] };
}
