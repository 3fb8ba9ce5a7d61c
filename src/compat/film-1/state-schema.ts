import * as z from 'zod/mini';
import {
  amount,
  cell,
  coordinate,
  direction,
  distance,
  flag,
  id,
  motionKind,
  orNull,
  place,
  side,
  statusName,
} from './schema-parts.ts';

const actor = {
  ...place,
  facing: direction,
  health: amount,
  maxHealth: amount,
  shield: amount,
  attack: amount,
  defense: amount,
  statuses: z.array(z.object({ name: statusName, endsAt: amount, strength: amount })),
  motion: orNull(z.object({ kind: motionKind, from: cell, startsAt: amount, endsAt: amount })),
  busyUntil: amount,
};

const hero = z.object({
  ...actor,
  id,
  level: amount,
  experience: amount,
  nextLevel: amount,
  gold: amount,
  strikePower: amount,
  skills: z.array(z.tuple([id, amount])),
  bag: z.array(z.tuple([id, amount])),
  relics: z.array(id),
  shuttered: flag,
  sight: distance,
  stepTicks: amount,
  vaultReadyAt: amount,
});

const enemy = z.object({
  ...actor,
  id: amount,
  monster: id,
  boss: flag,
  escort: flag,
  dormant: flag,
  awareness: z.enum(['unaware', 'suspicious', 'alert', 'searching']),
  stateFlags: amount,
  phase: amount,
  generation: amount,
  lunge: orNull(z.object({ startsAt: amount, landsAt: amount })),
  /** From its own cell. */
  watching: z.array(z.tuple([coordinate, coordinate])),
});

const mark = z.object({
  kind: z.enum(['attack', 'support', 'teleport', 'hero']),
  actor: amount,
  skill: orNull(id),
  direction,
  cells: z.array(cell),
  startsAt: amount,
  landsAt: amount,
});

const thing = z.discriminatedUnion('kind', [
  z.object({ ...place, kind: z.literal('coins'), amount }),
  z.object({ ...place, kind: z.literal('item'), item: id }),
  z.object({ ...place, kind: z.literal('chest') }),
  z.object({ ...place, kind: z.literal('trap'), trap: id }),
  z.object({ ...place, kind: z.literal('event'), event: id }),
]);

/** What the patches of a segment add up to. */
export const stateSchemaV1 = z.object({
  outcome: z.enum(['playing', 'cleared', 'died', 'abandoned']),
  tested: flag,
  dungeon: id,
  floor: z.int().check(z.gte(1)),
  floors: orNull(amount),
  mazeNumber: amount,
  scenery: z.string(),
  biome: id,
  tileset: id,
  width: side,
  height: side,
  explored: amount,
  hero,
  enemies: z.record(z.string(), enemy),
  ripples: z.record(z.string(), z.object({ ...place, id: amount, steps: distance })),
  marks: z.array(mark),
  things: z.array(thing),
  stairs: orNull(z.object({ ...place, sealed: flag })),
  flame: orNull(direction),
  beat: orNull(z.object({ at: amount, period: amount })),
});

export type StateV1 = z.output<typeof stateSchemaV1>;
