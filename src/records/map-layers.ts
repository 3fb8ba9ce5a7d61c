import type { Size } from '../core/grid.ts';
import type { MapLayers } from '../game/perception.ts';

/** What a layer holds for one cell. */
export type LayerValue = string | number | boolean | undefined;
export type Layers = Record<keyof MapLayers, LayerValue[]>;

/** What each layer holds for a cell of which nothing is known. Films and the library carry every layer here. */
const UNKNOWN: { [Layer in keyof MapLayers]: MapLayers[Layer][number] } = {
  terrain: undefined,
  ground: undefined,
  cover: undefined,
  air: undefined,
  felt: undefined,
};

export const LAYER_NAMES = Object.keys(UNKNOWN) as (keyof MapLayers)[];

export function blankLayers({ width, height }: Size): Layers {
  const layers = LAYER_NAMES.map((name) => [name, new Array(width * height).fill(UNKNOWN[name])]);
  return Object.fromEntries(layers);
}
