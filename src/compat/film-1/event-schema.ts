import * as z from 'zod/mini';
import {
  amount,
  cell,
  direction,
  distance,
  flag,
  id,
  motionKind,
  orNull,
  place,
  statusName,
} from './schema-parts.ts';

const who = z.object({ ...place, id: amount, monster: orNull(id), seen: flag });
const by = orNull(who);
const boon = z.object({ kind: z.enum(['skill', 'relic']), id });
const cause = z.union([
  z.object({ kind: z.enum(['strike', 'blow', 'poison', 'burn', 'recoil', 'storm', 'spark']) }),
  z.object({ kind: z.enum(['skill', 'trap', 'event', 'item', 'relic', 'upgrade']), id }),
]);

function event<Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

/** The events that film 1 holds. */
export const eventSchemaV1 = z.discriminatedUnion('type', [
  event('mazeGenerated', { floor: amount, notices: z.array(z.string()) }),
  event('stairsFound', {}),
  event('stairsOpened', {}),
  event('flameLeans', {}),
  event('floorLeft', { floor: amount }),
  event('wallOpened', { at: cell }),
  event('brazierLit', { at: cell }),
  event('floorSparked', {}),
  event('noise', { at: cell, steps: distance, cells: z.array(z.int()) }),
  event('decoyThrown', { from: cell, to: cell }),
  event('trapFound', { trap: id, at: cell }),
  z.discriminatedUnion('kind', [
    event('triggerActivated', { kind: z.literal('trap'), trap: id, who }),
    event('triggerActivated', { kind: z.literal('loot'), who }),
    event('triggerActivated', { kind: z.literal('event'), event: id, who }),
  ]),
  event('eventResolved', { event: id, choice: amount, outcome: amount }),
  event('runComplete', { outcome: z.enum(['cleared', 'died', 'abandoned']) }),

  event('enemySpawned', { who, origin: z.enum(['director', 'boss', 'summoned', 'split', 'test']) }),
  event('enemySighted', { who, boss: flag }),
  event('enemyHeard', { at: cell }),
  event('awarenessChanged', { who, awareness: z.enum(['unaware', 'suspicious', 'searching']) }),
  event('enemyDetectedHero', { who }),
  event('encounterResolved', { who, how: z.enum(['killed', 'escaped']) }),
  event('phaseChanged', { who, phase: amount }),
  event('split', { who }),
  event('transforming', { who }),
  event('pulsed', { who }),
  event('stormChanged', { who, blowing: flag }),

  event('moved', { who, from: cell, kind: motionKind }),
  event('struck', { who, direction }),
  event('lunged', { who, landsAt: amount }),
  event('skillMarked', { who, skill: id, landsAt: amount }),
  event('skillLanded', { who, skill: id, direction, cells: z.array(cell) }),
  event('damaged', { who, by, cause, amount, absorbed: amount, typeFactor: amount, ambush: flag }),
  event('unharmed', { who, by, why: z.enum(['missed', 'dodged', 'immune', 'invulnerable', 'storm']) }),
  event('healed', { who, amount }),
  event('shielded', { who, amount }),
  event('shieldBroken', { who }),
  event('statusGained', { who, status: statusName }),
  event('died', { who, by, cause, boss: flag }),

  event('shutterChanged', { shuttered: flag }),
  event('goldChanged', { amount, at: cell }),
  event('itemGained', { item: id }),
  event('itemUsed', { item: id }),
  event('levelGained', { level: amount }),
  event('statChanged', { stat: z.enum(['maxHealth', 'attack', 'defense']), amount }),
  event('boonsOffered', { boons: z.array(boon) }),
  event('boonGained', { boon }),
  event('relicFired', { relic: id }),
  event('revived', {}),
]);

export type EventV1 = z.output<typeof eventSchemaV1>;
