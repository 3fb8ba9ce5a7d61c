import { escape as escapeHtml } from 'html-escaper';
import type { Cell } from '../core/cell.ts';
import { cellAt, type Grid, isFloor } from '../core/grid.ts';
import { maskOf, SHEET_COLUMNS, SHEET_ROWS, tileIndex } from './dtef.ts';

/** Something that stands in a cell, or a route through several. */
export interface MapObject {
  type: string;
  name: string;
  at: Cell;
  route?: readonly Cell[];
}

export interface TiledMap {
  grid: Grid;
  /** A DTEF sheet. `image` is its path from the map's folder. */
  tileset: { name: string; image: string; tileSize: number };
  objects: readonly MapObject[];
  properties: Record<string, string>;
}

type Attributes = Record<string, string | number>;

const FORMAT_VERSION = '1.10';
const FIRST_GID = 1;
const TERRAIN_LAYER = { id: 1, name: 'Terrain' };
const PLAN_LAYER = { id: 2, name: 'Plan' };

/** Without these, a layer of a .tmj loads invisible. */
const SHOWN = { x: 0, y: 0, opacity: 1, visible: true };

/** XML has no way to write these, escaped or not. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function writeTmj(map: TiledMap): string {
  const { grid, tileset } = map;
  const { width, height } = grid;
  const image = imageOf(map);

  const objects = placedObjects(map).map(({ points, ...object }) => ({
    ...object,
    ...{ width: 0, height: 0, rotation: 0, visible: true },
    ...(points ? { polyline: points } : { point: true }),
  }));

  return `${JSON.stringify({
    type: 'map',
    ...headerOf(map),
    infinite: false,
    properties: Object.entries(map.properties).map(([name, value]) => ({ name, type: 'string', value })),
    tilesets: [
      { ...tilesetOf(map), image: tileset.image, imagewidth: image.width, imageheight: image.height },
    ],
    layers: [
      { type: 'tilelayer', ...TERRAIN_LAYER, ...SHOWN, width, height, data: gidsOf(grid) },
      { type: 'objectgroup', ...PLAN_LAYER, ...SHOWN, draworder: 'index', objects },
    ],
  })}\n`;
}

export function writeTmx(map: TiledMap): string {
  const { width, height } = map.grid;
  const gids = gidsOf(map.grid);
  const rows = Array.from({ length: height }, (_, y) => gids.slice(y * width, (y + 1) * width).join(','));

  const properties = Object.entries(map.properties).map(([name, value]) =>
    element('property', { name, value }),
  );
  const objects = placedObjects(map).map(({ points, ...object }) => {
    const line = points?.map(({ x, y }) => `${x},${y}`).join(' ');
    return element('object', object, [line ? element('polyline', { points: line }) : element('point', {})]);
  });

  const root = element('map', { ...headerOf(map), infinite: 0 }, [
    element('properties', {}, properties),
    element('tileset', tilesetOf(map), [element('image', { source: map.tileset.image, ...imageOf(map) })]),
    element('layer', { ...TERRAIN_LAYER, width, height }, [
      element('data', { encoding: 'csv' }, [rows.join(',\n')]),
    ]),
    element('objectgroup', PLAN_LAYER, objects),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

function headerOf({ grid, tileset, objects }: TiledMap): Attributes {
  return {
    version: FORMAT_VERSION,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width: grid.width,
    height: grid.height,
    tilewidth: tileset.tileSize,
    tileheight: tileset.tileSize,
    nextlayerid: PLAN_LAYER.id + 1,
    nextobjectid: objects.length + 1,
  };
}

function tilesetOf({ tileset: { name, tileSize } }: TiledMap): Attributes {
  return {
    firstgid: FIRST_GID,
    name,
    tilewidth: tileSize,
    tileheight: tileSize,
    tilecount: SHEET_COLUMNS * SHEET_ROWS,
    columns: SHEET_COLUMNS,
    margin: 0,
    spacing: 0,
  };
}

function imageOf({ tileset: { tileSize } }: TiledMap) {
  return { width: SHEET_COLUMNS * tileSize, height: SHEET_ROWS * tileSize };
}

function gidsOf(grid: Grid): number[] {
  return Array.from(grid.cells, (_, index) => {
    const { x, y } = cellAt(grid, index);
    const isOpen = isFloor(grid, x, y);
    const mask = maskOf((dx, dy) => isFloor(grid, x + dx, y + dy) === isOpen);

    return FIRST_GID + tileIndex(isOpen ? 'floor' : 'wall', mask);
  });
}

/** In pixels, at the middles of their cells. A route's points are measured from its object. */
function placedObjects({ objects, tileset: { tileSize } }: TiledMap) {
  return objects.map(({ type, name, at, route }, index) => ({
    id: index + 1,
    name,
    type,
    x: (at.x + 0.5) * tileSize,
    y: (at.y + 0.5) * tileSize,
    points: route?.map(({ x, y }) => ({ x: (x - at.x) * tileSize, y: (y - at.y) * tileSize })),
  }));
}

function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  const tag = name + written.join('');

  return children.length === 0 ? `<${tag}/>` : `<${tag}>\n${children.join('\n')}\n</${name}>`;
}

/** A reader turns a bare tab or line break in an attribute into a space. */
function escaped(text: string): string {
  return escapeHtml(text.replace(NOT_XML, '\uFFFD')).replace(
    /[\t\n\r]/g,
    (space) => `&#${space.charCodeAt(0)};`,
  );
}
