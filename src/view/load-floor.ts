import type { Content } from '../content/content.ts';
import { designFloor } from '../content/floor-design.ts';
import { DEFAULT_ID } from '../content/kinds.ts';
import { type Biome, USUAL_LIGHT } from '../content/schemas/biomes.ts';
import { spriteOf } from '../content/schemas/monsters.ts';
import { digest } from '../core/hash.ts';
import type { Perception } from '../game/perception.ts';
import { colourOf } from './colours.ts';
import { Ground } from './ground/ground.ts';
import type { TilesetCache } from './ground/load-tileset.ts';
import type { Decal } from './ground/scenery.ts';
import type { Gallery } from './pictures/gallery.ts';
import { spriteOfThing } from './scene/things.ts';

const FIXTURES =
  /^(status_.*|icon_(alert|elite|suspicious|eye|sleep)|stairs(_sealed)?|brazier(_lit)?|coins|chest|shrine|decoy|icon_(shove|vault|hunter)|(icon_)?key|shop_rug|spikes_up)$/;

/** A film may name a biome or a dungeon that no installed pack has. */
function biomeOf(content: Content, seen: Perception): Biome | undefined {
  return content.biomes.find(seen.biome) ?? content.biomes.find(DEFAULT_ID);
}

/** The sprites that a floor is likely to show. Any other is loaded when it turns up. */
export function spritesFor(content: Content, seen: Perception): string[] {
  const dungeon = content.dungeons.find(seen.dungeon);
  const design = dungeon && designFloor(content, dungeon, seen.floor, seen);
  const monsterIds = [
    ...[...(design?.enemies ?? []), ...(design?.guards ?? [])].map(({ id }) => id),
    design?.boss ?? '',
    design?.drawnToLight ?? '',
  ];
  const monsters = [
    ...monsterIds.flatMap((id) => content.monsters.find(id) ?? []),
    ...seen.enemies.map(({ monster }) => monster),
  ];
  const actors = [content.heroes.find(seen.hero.id)?.sprite ?? seen.hero.id, ...monsters.map(spriteOf)];

  return [
    ...actors,
    ...actors.map((name) => `${name}_back`.toLowerCase()).filter((name) => content.sprites.has(name)),
    ...[...content.sprites.keys()].filter((name) => FIXTURES.test(name)),
    ...(design?.items ?? []).flatMap(({ id }) => content.items.find(id)?.sprite ?? []),
    ...(design?.traps ?? []).flatMap(({ id }) => content.traps.find(id)?.sprite ?? []),
    ...(design?.events ?? []).flatMap(({ id }) => content.events.find(id)?.sprite ?? []),
    ...content.tiles.all.flatMap(({ sprite }) => sprite ?? []),
    ...seen.things.map((thing) => spriteOfThing(content, thing)),
    ...(biomeOf(content, seen)?.decals ?? []).map(({ sprite }) => sprite),
  ];
}

export async function loadGround(
  content: Content,
  gallery: Gallery,
  shelf: TilesetCache,
  seen: Perception,
): Promise<Ground> {
  const biome = biomeOf(content, seen);

  const loadDecal = async ({ sprite, place, weight, glow }: Biome['decals'][number]): Promise<Decal> => {
    const { bitmap } = await gallery.load(sprite);
    return { bitmap, place, weight, glow: glow === undefined ? undefined : colourOf(glow) };
  };
  const [tileset, decals] = await Promise.all([
    shelf.load(biome ? [seen.tileset, biome.tileset] : [seen.tileset]),
    Promise.all((biome?.decals ?? []).map(loadDecal)),
  ]);

  const [seed] = digest(seen.scenery);
  return new Ground(seen.map, { tileset, decals, seed }, biome?.light ?? USUAL_LIGHT);
}
