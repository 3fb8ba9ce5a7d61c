import type { Catalogues } from '../../content/content.ts';
import type { Cell } from '../../core/cell.ts';
import { indexOf } from '../../core/grid.ts';
import type { Perception } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import type { Brush } from '../brush.ts';
import type { Ground } from '../ground/ground.ts';
import type { Gallery } from '../pictures/gallery.ts';
import type { ViewSettings } from '../settings.ts';
import type { Bounds } from '../space.ts';

/** All that there is to draw one frame from, and to draw it with. */
export interface Frame {
  brush: Brush;
  gallery: Gallery;
  content: Catalogues;
  ground: Ground;
  settings: ViewSettings;
  bounds: Bounds;
  seen: Perception;
  tick: number;
  nowMs: number;
  /** The clock for decorative motion. It stands still when motion is reduced. */
  ambientMs: number;
}

export function isExplored({ ground, seen: { map } }: Frame, cell: Cell): boolean {
  return ground.terrainAt(cell) !== 'wall' && map.fog[indexOf(map, cell)] !== Fog.UNEXPLORED;
}
