import type { Content } from '../content/content.ts';
import type { Cell } from '../core/cell.ts';
import { cellAt } from '../core/grid.ts';
import type { GameEvent } from '../game/events.ts';
import type { Perception } from '../game/perception.ts';
import { Brush } from './brush.ts';
import { Camera, insetFor, isRoomy, zoomFor } from './camera.ts';
import { TilesetCache } from './ground/load-tileset.ts';
import { loadGround, spritesFor } from './load-floor.ts';
import { Gallery } from './pictures/gallery.ts';
import { openRenderer } from './renderers/open-renderer.ts';
import type { Renderer } from './renderers/renderer.ts';
import { type DrawingTools, Scene } from './scene/scene.ts';
import { USUAL_SETTINGS, type ViewSettings } from './settings.ts';
import { type Bounds, CELL, middleOf, type Point } from './space.ts';
import { Surface } from './surface.ts';

/** The dungeon on a canvas. It follows its host's size, and draws only when it is asked to. */
export interface DungeonView {
  /** Loads all that a floor needs, and builds it. Call it at each new floor. */
  prepare(seen: Perception): Promise<void>;
  /** Starts the feedback for whatever the hero saw happen. */
  show(events: readonly GameEvent[]): void;
  /** `tick` may be fractional. `nowMs` drives ambient motion and feedback, which go on while ticks stand still. */
  draw(seen: Perception, tick: number, nowMs: number): void;
  /** The cell under a pointer, which may be off the map. */
  cellAt(clientX: number, clientY: number): Cell;
  /** The middle of a cell, in CSS pixels from the host's top left corner. */
  screenPointOf(cell: Cell): { x: number; y: number };
  /** The side of a cell in CSS pixels. */
  readonly cellSize: number;
  /** Whether any lit floor, enemy or mark lies in a part of the page, which the HUD should then not hide. */
  showsActionIn(seen: Perception, area: Bounds): boolean;
  /** Where a card of advice begins, down the page, or nothing when there is none. The hero is kept above it. */
  setCardTop(top: number | undefined): void;
  /** Previews the way that a click would travel. An empty list clears it. */
  setRoute(cells: readonly Cell[]): void;
  configure(settings: Partial<ViewSettings>): void;
  destroy(): void;
}

/** Events wait for the next frame. If none is drawn for a long time, only the latest are kept. */
const MOST_WAITING_EVENTS = 400;

export async function createDungeonView(host: HTMLElement, content: Content): Promise<DungeonView> {
  return new CanvasView(host, await openRenderer(), content);
}

function floorKeyOf({ scenery, mazeNumber, biome, tileset, map }: Perception): string {
  return [scenery, mazeNumber, biome, tileset, map.width, map.height].join('\n');
}

class CanvasView implements DungeonView {
  private readonly surface: Surface;
  private readonly content: Content;
  private readonly tools: DrawingTools;
  private readonly tilesets: TilesetCache;

  /** The floor that was last asked for. It has no scene while it loads. */
  private floor: { key: string; scene?: Scene } | undefined;
  private events: GameEvent[] = [];
  private isDestroyed = false;

  constructor(host: HTMLElement, renderer: Renderer, content: Content) {
    this.surface = new Surface(host, renderer);
    this.content = content;
    this.tilesets = new TilesetCache(content.tilesets);
    this.tools = {
      content,
      brush: new Brush(renderer),
      camera: new Camera(),
      gallery: new Gallery(content.sprites, content.spriteFolders),
      settings: USUAL_SETTINGS,
      route: [],
    };
    this.fitCamera();
  }

  get cellSize(): number {
    return (CELL * this.tools.camera.zoom) / this.surface.pixelRatio;
  }

  async prepare(seen: Perception): Promise<void> {
    const { gallery } = this.tools;
    const sprites = spritesFor(this.content, seen);
    this.leaveFloor(sprites);

    const floor: typeof this.floor = { key: floorKeyOf(seen) };
    this.floor = floor;

    const [ground] = await Promise.all([
      loadGround(this.content, gallery, this.tilesets, seen),
      ...sprites.map((name) => gallery.load(name)),
    ]);
    floor.scene = new Scene(ground);
  }

  show(events: readonly GameEvent[]): void {
    // What came before a new maze happened on the old one.
    const all = [...this.events, ...events];
    this.events = all
      .slice(all.findLastIndex(({ type }) => type === 'mazeGenerated') + 1)
      .slice(-MOST_WAITING_EVENTS);
  }

  draw(seen: Perception, tick: number, nowMs: number): void {
    if (this.isDestroyed) return;
    if (this.floor?.key !== floorKeyOf(seen)) void this.prepare(seen);
    if (!this.floor?.scene) return;

    this.surface.fit();
    this.fitCamera();
    this.floor.scene.draw(this.tools, seen, this.events.splice(0), { tick, nowMs });
  }

  cellAt(clientX: number, clientY: number): Cell {
    const { canvas, pixelRatio } = this.surface;
    const { left, top } = canvas.getBoundingClientRect();
    return this.tools.camera.cellAt({ x: (clientX - left) * pixelRatio, y: (clientY - top) * pixelRatio });
  }

  screenPointOf(cell: Cell): Point {
    const { x, y } = this.tools.camera.toScreen(middleOf(cell));
    return { x: x / this.surface.pixelRatio, y: y / this.surface.pixelRatio };
  }

  showsActionIn({ map, enemies, marks }: Perception, { left, top, right, bottom }: Bounds): boolean {
    // A panel may overlap the very edge of a cell.
    const slack = this.cellSize / 4;
    const [first, last] = [
      this.cellAt(left + slack, top + slack),
      this.cellAt(right - slack, bottom - slack),
    ];
    const lit = map.visible
      .filter((index) => map.terrain[index] !== 'wall' && !map.dark.includes(index))
      .map((index) => cellAt(map, index));

    return [...lit, ...enemies, ...marks.flatMap(({ cells }) => cells)].some(
      ({ x, y }) => x >= first.x && x <= last.x && y >= first.y && y <= last.y,
    );
  }

  setCardTop(top = Number.POSITIVE_INFINITY): void {
    const { canvas, pixelRatio } = this.surface;
    this.tools.camera.cardTop = (top - canvas.getBoundingClientRect().top) * pixelRatio;
  }

  setRoute(cells: readonly Cell[]): void {
    this.tools.route = cells;
  }

  configure(settings: Partial<ViewSettings>): void {
    this.tools.settings = { ...this.tools.settings, ...settings };
    this.fitCamera();
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;

    this.leaveFloor([]);
    this.surface.destroy();
  }

  private fitCamera(): void {
    const { camera, settings } = this.tools;
    camera.screen = this.surface.size;
    camera.inset = insetFor(camera.screen, this.surface.pixelRatio);
    camera.keepsToMap = isRoomy(camera.screen, this.surface.pixelRatio);
    camera.zoom = zoomFor(camera.screen, this.surface.pixelRatio, settings.zoom);
  }

  /** The canvas goes on showing the old floor's last frame until the new one is ready. */
  private leaveFloor(keptSprites: readonly string[]): void {
    this.tools.brush.shapes.destroy();
    this.tools.gallery.keepOnly(keptSprites);
    this.tools.route = [];
    this.floor?.scene?.destroy();
    this.floor = undefined;
  }
}
