import * as z from 'zod/mini';
import type { Item } from '../content/schemas/items.ts';
import type { Monster } from '../content/schemas/monsters.ts';
import type { Skill } from '../content/schemas/skills.ts';
import type { Size } from '../core/grid.ts';
import type { Terrain } from '../world/tile-map.ts';
import {
  amount,
  cell,
  direction,
  distance,
  entry,
  flag,
  id,
  orNull,
  place,
  readonlyList,
} from './schema-parts.ts';

export type { Terrain };

export const outcome = z.enum(['playing', 'cleared', 'died', 'abandoned']);
export type Outcome = z.output<typeof outcome>;

const status = z.object({
  /** An id among the statuses. */
  name: id,
  endsAt: amount,
  /** Damage a second, or a buff's factor. */
  strength: amount,
});
export type Status = z.output<typeof status>;

export const awareness = z.enum(['unaware', 'suspicious', 'alert', 'searching']);
export type Awareness = z.output<typeof awareness>;

export const motionKind = z.enum(['step', 'vault', 'shove', 'jump']);
const motion = z.object({ kind: motionKind, from: cell, startsAt: amount, endsAt: amount });

/** The last time that an actor changed cells. It took the new cell at `startsAt`; the picture follows. */
export type Motion = z.output<typeof motion>;

export const boon = z.object({ kind: z.enum(['skill', 'relic']), id });
export type Boon = z.output<typeof boon>;

const prompt = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('event'), event: id, options: z.array(z.object({ affordable: flag })) }),
  // The first option buys it, and the second leaves it.
  z.object({
    kind: z.literal('ware'),
    item: id,
    price: amount,
    options: z.array(z.object({ affordable: flag })),
  }),
  // An option takes each relic, and the last leaves them.
  z.object({
    kind: z.literal('pedestal'),
    relics: z.array(id),
    price: amount,
    options: z.array(z.object({ affordable: flag })),
  }),
  // The option after the last boon takes none. While the hero has `redraws`, the one after that draws others.
  z.object({ kind: z.literal('boon'), boons: z.array(boon) }),
  // Which slot a new skill takes. The option after the last slot goes back to the boons.
  z.object({ kind: z.literal('forget'), skill: id, boons: z.array(boon) }),
]);

/** A choice that stops the clock until a `choose` command answers it. */
export type Prompt = z.output<typeof prompt>;

/** The lists of a map that name what is on each cell. */
export interface MapLayers {
  /** Known for every cell beside an explored floor cell too: an opening shows before what is in it. */
  readonly terrain: readonly (Terrain | undefined)[];
  /** The ids of a cell's tiles as they were last seen. Rock, plain floor and an empty layer have none. */
  readonly ground: readonly (string | undefined)[];
  readonly cover: readonly (string | undefined)[];
  readonly air: readonly (string | undefined)[];
  /** For an unexplored cell that the hero has been near: whether it is rock. */
  readonly felt: readonly (boolean | undefined)[];
}

/**
 * The floor as the hero knows it. Its lists go row by row, and are live: the rules update them in place,
 * so copy what must outlast the next step.
 */
export interface KnownMap extends Size, MapLayers {
  /** How many steps it is worth walking to go round each cell. A film has none. */
  readonly tolls?: Readonly<Uint16Array>;
  /** A `Fog` value for each cell. */
  readonly fog: Readonly<Uint8Array>;
  /** The cells now in sight. It is a new list whenever sight changes. */
  readonly visible: readonly number[];
  /** Those of them that no light reaches. It is new whenever `visible` is. */
  readonly dark: readonly number[];
  /** Changes whenever a layer does, or a cell is first explored. */
  readonly revision: number;
}

const seenActor = {
  ...place,
  facing: direction,
  health: amount,
  maxHealth: amount,
  shield: amount,
  attack: amount,
  defense: amount,
  statuses: readonlyList(status),
  motion: orNull(motion),
  busyUntil: amount,
  /** Whether any light is on it. */
  lit: z._default(flag, true),
};

const seenSkill = z.object({ skill: entry<Skill>(), pp: amount });
export type SeenSkill = z.output<typeof seenSkill>;

const seenHero = z.object({
  ...seenActor,
  /** An id among the heroes. */
  id,
  level: amount,
  experience: amount,
  /** The experience at which this level ends. It starts from 0 at each level. */
  nextLevel: amount,
  gold: amount,
  strikePower: amount,
  skills: readonlyList(seenSkill),
  bag: readonlyList(z.object({ item: entry<Item>(), count: amount })),
  /** How many items the bag holds. One from an older save may have more in it. A film of release 0.1.0 has null. */
  bagSize: orNull(amount),
  relics: readonlyList(id),
  /** Relics that have fired, and cannot again before `until`. */
  resting: z._default(readonlyList(z.object({ relic: id, until: amount })), []),
  /** How many more times the stairs' boons can be drawn again. */
  redraws: z._default(amount, 0),
  shuttered: flag,
  sight: distance,
  /** How long a step on plain floor takes now. */
  stepTicks: amount,
  /** How far the lantern lights. 0 while it is shut. */
  lantern: z._default(distance, 8),
  /** While it is shut, its charge: opening it at `readyAt` or later flashes. */
  flash: orNull(z.object({ startsAt: amount, readyAt: amount })),
  /** From then until `busyUntil` a step, vault, shove or shutter is taken at once. */
  heldUntil: z._default(amount, 0),
  /** An attack that is asked for sooner lands then. */
  attackReadyAt: z._default(amount, 0),
  vaultReadyAt: amount,
  shoveReadyAt: z._default(amount, 0),
  shutterReadyAt: z._default(amount, 0),
  keys: z._default(amount, 0),
});
export type SeenHero = z.output<typeof seenHero>;

export const armourState = z.enum(['shut', 'loose', 'open']);
const armour = z.object({ state: armourState, since: amount, hitsLeft: amount });

/** Only `open` lets damage through: for `hitsLeft` hits, and for its monster's `openTime` from `since`. */
export type Armour = z.output<typeof armour>;

const seenEnemy = z.object({
  ...seenActor,
  id: amount,
  monster: entry<Monster>(),
  boss: flag,
  /** It must die before a blackhole can be hurt. */
  escort: flag,
  dormant: flag,
  awareness,
  /** Test them with the helpers of enemy-state.ts. */
  stateFlags: amount,
  phase: amount,
  armour: orNull(armour),
  /** How many times it has divided, each of which makes it smaller. */
  generation: amount,
  /** An id among the elites. */
  elite: orNull(id),
  carriesKey: z._default(flag, false),
  /** A hit on it now would be an ambush. */
  offGuard: z._default(flag, false),
  /** A plain blow on its way. Its cells are among the marks. */
  lunge: orNull(z.object({ startsAt: amount, landsAt: amount })),
  /** The explored cells in which it would notice the hero. Empty once it is alert. */
  watching: readonlyList(cell),
});
export type SeenEnemy = z.output<typeof seenEnemy>;

const mark = z.object({
  /** A `support` mark and the hero's own do the hero no harm. */
  kind: z.enum(['attack', 'support', 'teleport', 'hero']),
  /** Who is winding up: a creature's id, 0 for the hero, or -1 for a tile that is about to burst. */
  actor: amount,
  skill: orNull(entry<Skill>()),
  direction,
  cells: readonlyList(cell),
  startsAt: amount,
  landsAt: amount,
});

/** Cells on which something is about to land. */
export type Mark = z.output<typeof mark>;

const ripple = z.object({ ...place, id: amount, steps: distance, facing: z._default(direction, 'south') });

/** An enemy that is heard but not seen. */
export type Ripple = z.output<typeof ripple>;

const thing = z.discriminatedUnion('kind', [
  z.object({ ...place, kind: z.literal('coins'), amount }),
  z.object({ ...place, kind: z.literal('item'), item: id, price: z.optional(amount) }),
  z.object({
    ...place,
    kind: z.literal('relic'),
    /** Without it, one is drawn when it is taken. */
    relic: z.optional(id),
    price: z.optional(amount),
    /** When one of these is taken, the others go. */
    choice: z.optional(flag),
  }),
  z.object({ ...place, kind: z.literal('key') }),
  z.object({ ...place, kind: z.literal('chest') }),
  z.object({ ...place, kind: z.literal('trap'), trap: id }),
  z.object({ ...place, kind: z.literal('event'), event: id }),
]);
export type Thing = z.output<typeof thing>;

const branch = { dungeon: id, boss: flag, twist: orNull(id), prize: orNull(id) };

export const perceptionSchema = z.object({
  tick: amount,
  outcome,
  /** Test mode has been used, so the run earns nothing. */
  tested: flag,
  dungeon: id,
  floor: z.int().check(z.gte(1)),
  /** Null when there is no end. */
  floors: orNull(amount),
  tier: z._default(amount, 0),
  /** In a dungeon that branches: whose floor this is, and what came with it. */
  branch: orNull(z.object(branch)),
  /** Counts every maze made in this run, so it changes exactly when the map is a new one. */
  mazeNumber: amount,
  /** Text that is the same whenever the maze is, for scattering decals. */
  scenery: z.string(),
  biome: id,
  tileset: id,
  map: z.custom<KnownMap>(),
  /** Floor seen over all floor, from 0 to 1. */
  explored: amount,
  hero: seenHero,
  enemies: readonlyList(seenEnemy),
  allies: z._default(readonlyList(seenEnemy), []),
  ripples: readonlyList(ripple),
  marks: readonlyList(mark),
  /** What lies on explored cells. */
  things: readonlyList(thing),
  /** The nearest that have been found. They are sealed while a boss lives. */
  stairs: orNull(z.object({ ...place, sealed: flag })),
  /** In a dungeon that branches: all the stairs and where they lead, once any has been found. */
  branches: z._default(readonlyList(z.object({ ...place, ...branch })), []),
  /** The way that the flame leans. */
  flame: orNull(direction),
  /** Charged floor sparks at this tick, and then every `period` ticks. */
  beat: orNull(z.object({ at: amount, period: amount })),
  /** The hunter comes at `dueAt`, which alarms and loud noise bring nearer. The gauge is empty `span` ticks before. */
  hunt: orNull(z.object({ dueAt: amount, span: amount, came: flag, slain: flag })),
  prompt: orNull(prompt),
});

/** All that the player can know. It gives end ticks, so beside `tick` it changes only when something happens. */
export type Perception = z.output<typeof perceptionSchema>;
