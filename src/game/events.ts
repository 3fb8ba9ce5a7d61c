import * as z from 'zod/mini';
import { armourState, awareness, boon, motionKind, outcome } from './perception.ts';
import { amount, cell, direction, distance, flag, id, orNull, place } from './schema-parts.ts';

const who = z.object({
  ...place,
  /** 0 is the hero. */
  id: amount,
  /** Null for the hero. */
  monster: orNull(id),
  /** Whether the hero could see them. What was not seen must not be shown. */
  seen: flag,
  /** Present for a monster of the hero's faction. */
  ally: z.optional(flag),
});

/** Who an event is about, and where they were. */
export type Who = z.output<typeof who>;

const by = orNull(who);

const cause = z.union([
  z.object({
    kind: z.enum([
      'strike',
      'blow',
      'poison',
      'burn',
      'recoil',
      'storm',
      'spark',
      'fall',
      'crash',
      'fire',
      'blast',
      'shock',
    ]),
  }),
  z.object({
    kind: z.enum(['skill', 'trap', 'event', 'item', 'relic', 'upgrade', 'status', 'tile', 'prize']),
    id,
  }),
]);

/** What did the damage. */
export type Cause = z.output<typeof cause>;

const refusal = z.enum([
  'wall',
  'current',
  'noSkill',
  'noPp',
  'noItem',
  'noUse',
  'vaultNotReady',
  'nothingToVault',
  'noRoomToLand',
  'notOnStairs',
  'stairsSealed',
  'noRoomToSpawn',
  'shoveNotReady',
  'nothingToShove',
  'tooHeavy',
  'braced',
  'tooHigh',
  'rooted',
  'lanternNotReady',
  'locked',
]);

/** Why a command did nothing. */
export type Refusal = z.output<typeof refusal>;

function event<Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

const floorEvents = [
  event('mazeGenerated', { floor: amount, notices: z.array(z.string()) }),
  event('sightUpdated', {}),
  // `explored` is the share of the floor now seen.
  event('fogRevealed', { cells: amount, explored: amount }),
  event('stairsFound', {}),
  event('stairsOpened', {}),
  event('flameLeans', {}),
  event('floorLeft', { floor: amount }),
  event('wallOpened', { at: cell }),
  event('brazierLit', { at: cell }),
  event('floorSparked', {}),
  // A tile in the hero's sight has reacted to something, and left `to` or nothing.
  event('tileChanged', { at: cell, from: id, to: orNull(id) }),
  event('tileSlid', { tile: id, from: cell, to: cell }),
  event('blast', { tile: id, at: cell, cells: z.array(cell) }),
  // `cells` are those that it reached, nearest first.
  event('noise', { at: cell, steps: distance, cells: z.array(z.int()) }),
  event('decoyThrown', { from: cell, to: cell }),
  event('trapFound', { trap: id, at: cell }),
  z.discriminatedUnion('kind', [
    event('triggerActivated', { kind: z.literal('trap'), trap: id, who }),
    event('triggerActivated', { kind: z.literal('loot'), who }),
    event('triggerActivated', { kind: z.literal('event'), event: id, who }),
  ]),
  event('eventResolved', { event: id, choice: amount, outcome: amount }),
  event('runComplete', { outcome: z.enum(outcome.options.filter((each) => each !== 'playing')) }),
] as const;

const enemyEvents = [
  event('enemySpawned', {
    who,
    origin: z.enum(['director', 'boss', 'summoned', 'split', 'test', 'room', 'hunt']),
  }),
  event('budgetChanged', { awake: amount, spawned: amount }),
  // The first time that the hero sees it: an encounter.
  event('enemySighted', { who, boss: flag }),
  // The first time that the hero hears it.
  event('enemyHeard', { at: cell }),
  event('awarenessChanged', { who, awareness: z.enum(awareness.options.filter((each) => each !== 'alert')) }),
  event('enemyDetectedHero', { who }),
  event('encounterResolved', { who, how: z.enum(['killed', 'escaped']) }),
  event('phaseChanged', { who, phase: amount }),
  event('armourChanged', { who, state: armourState }),
  event('arenaRenewed', { who, tile: id }),
  event('swallowed', { who, prey: who }),
  event('split', { who }),
  event('hunterCame', { who }),
  event('transforming', { who }),
  event('pulsed', { who }),
  event('stormChanged', { who, blowing: flag }),
] as const;

const actionEvents = [
  event('moved', { who, from: cell, kind: motionKind }),
  event('struck', { who, direction }),
  event('shoved', { who, direction }),
  event('crashed', { who, into: cell }),
  event('fell', { who, into: cell }),
  event('lunged', { who, landsAt: amount }),
  event('skillMarked', { who, skill: id, landsAt: amount }),
  event('skillLanded', { who, skill: id, direction, cells: z.array(cell) }),
  event('damaged', {
    who,
    by,
    cause,
    /** The damage that got through, which a deadly hit has more of than it needs; and what a shield soaked up. */
    amount,
    absorbed: amount,
    typeFactor: amount,
    ambush: flag,
    /** Present for a failed roll to hit, which does half; and for a hit on one who was reeling. */
    graze: z.optional(flag),
    opening: z.optional(flag),
  }),
  event('unharmed', {
    who,
    by,
    why: z.enum(['missed', 'dodged', 'immune', 'invulnerable', 'storm', 'blocked', 'dark', 'armoured']),
  }),
  event('healed', { who, amount }),
  event('shielded', { who, amount }),
  event('shieldBroken', { who }),
  event('statusGained', { who, status: id }),
  event('died', { who, by, cause, boss: flag }),
] as const;

const heroEvents = [
  event('refused', { why: refusal }),
  event('shutterChanged', { shuttered: flag }),
  event('flashed', { at: cell, range: distance, caught: amount }),
  event('keyGained', {}),
  event('goldChanged', { amount, at: cell }),
  event('itemGained', { item: id }),
  event('itemUsed', { item: id }),
  event('itemThrown', { item: id, from: cell, to: cell }),
  // The bag is full, so it lies where the hero stands.
  event('itemLeft', { item: id }),
  event('levelGained', { level: amount }),
  event('statChanged', { stat: z.enum(['maxHealth', 'attack', 'defense']), amount }),
  event('boonsOffered', { boons: z.array(boon) }),
  event('boonGained', { boon }),
  event('bonusGained', { family: id, relic: id }),
  event('relicFired', { relic: id }),
  event('revived', {}),
  event('allyJoined', { who }),
] as const;

export const eventSchema = z.discriminatedUnion('type', [
  ...floorEvents,
  ...enemyEvents,
  ...actionEvents,
  ...heroEvents,
]);

/** What `step` reports. The view, the log, sound and metrics all listen to these and nothing else. */
export type GameEvent = z.output<typeof eventSchema>;

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
