// From the rules' own types to those that programs get. A new field or event passes through as an addition. When one
// that a release had is changed or dropped inside, this file stops compiling until it is put back here.
import type { GameEventV1, Keeping, PerceptionV1 } from '../compat/library-1.ts';
import type { TerrainV1 } from '../compat/save-1-types.ts';
import { copyOf } from '../core/copy.ts';
import type { GameEvent as InnerEvent } from '../game/events.ts';
import type { Perception as InnerPerception, KnownMap, MapLayers } from '../game/perception.ts';
import { LAYER_NAMES } from '../records/map-layers.ts';

/** All that the player can know. */
export type Perception = Keeping<PerceptionV1, ReturnType<typeof publicPerception>>;

type PublicEvent = ReturnType<typeof publicEvents>[number];
type ByType<Event extends { type: string }> = { [Each in Event as Each['type']]: Each };

/** What `step` reports. */
export type GameEvent = Keeping<ByType<GameEventV1>, ByType<PublicEvent>>[PublicEvent['type']];

/** A copy that shares nothing with the run. */
export function publicPerception({ map, ...seen }: InnerPerception) {
  return { ...copyOf(seen), map: publicMap(map) };
}

/** Likewise. */
export function publicEvents(events: InnerEvent[]) {
  return copyOf(events);
}

function publicMap(map: KnownMap) {
  const { width, height, revision, fog, visible } = map;
  const layers = Object.fromEntries(LAYER_NAMES.map((name) => [name, map[name].slice()]));

  return {
    width,
    height,
    revision,
    ...(layers as unknown as MapLayers),
    terrain: publicTerrain(map),
    fog: fog.slice(),
    visible: [...visible],
    dark: [...map.dark],
  };
}

/** It never gains a value, so that an old bot still finds its way: what cannot be walked on is a `wall`. */
function publicTerrain(map: KnownMap): (TerrainV1 | undefined)[] {
  return [...map.terrain];
}
