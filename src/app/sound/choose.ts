import type { Catalogues } from '../../content/content.ts';
import { type Cell, distanceSquared } from '../../core/cell.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import type { EventOf, GameEvent, Who } from '../../game/events.ts';
import type { Perception, Terrain } from '../../game/perception.ts';
import type { Cue } from './cues.ts';
import { AT_HAND, type Placing, placingOf } from './placing.ts';

export interface Sound extends Placing {
  cue: Cue;
}

/** With no `from`, it is the hero's own. */
interface Choice {
  cue: Cue;
  from?: Cell | Who;
  volume?: number;
}

type Decision<Event> = (event: Event, seen: Perception, content: Catalogues) => Choice | null;

const HERO = 0;
const TIPTOE_VOLUME = 0.4;
const MOST_AT_ONCE = 6;

const FOOTFALLS: Record<Terrain, Cue> = {
  wall: 'stepStone',
  plain: 'stepStone',
  brazier: 'stepStone',
  litBrazier: 'stepStone',
  grass: 'stepGrass',
  pool: 'stepWater',
  charged: 'stepMetal',
  north: 'stepCurrent',
  east: 'stepCurrent',
  south: 'stepCurrent',
  west: 'stepCurrent',
};

const STATUSES: Partial<Record<string, Cue>> = {
  paralysis: 'numbed',
  steady: 'calmed',
  poison: 'poisoned',
  burn: 'ignited',
  stun: 'stunned',
  reeling: 'reeling',
  dazzled: 'dazzled',
  braced: 'braced',
  webbed: 'webbed',
  might: 'strengthened',
  guard: 'strengthened',
  haste: 'strengthened',
  hidden: 'hidden',
};

const LEAPS = { vault: 'vault', shove: 'shove', jump: 'blink' } as const;
const MOODS = { unaware: 'calmed', suspicious: 'suspicious', searching: 'searching' } as const;
const ARMOUR_CUES = { shut: 'armourShut', loose: 'shieldBroken', open: 'armourOpened' } as const;

const TRIGGERS = { trap: 'trapSprung', loot: 'chest', event: 'omen' } as const;
const ENDINGS = { cleared: 'victory', died: 'defeat', abandoned: 'retreat' } as const;

const own = (cue: Cue) => () => ({ cue });
const fromActor = (cue: Cue) => (event: { who: Who }) => ({ cue, from: event.who });
const fromPlace = (cue: Cue) => (event: { at: Cell }) => ({ cue, from: event.at });

/** For what makes no noise in the maze, and would give an unseen enemy's secrets away. */
function ifSeen(who: Who, cue: Cue): Choice | null {
  return who.seen ? { cue, from: who } : null;
}

/** Null for an event that is always silent. */
const DECISIONS: { [Type in GameEvent['type']]: Decision<EventOf<Type>> | null } = {
  mazeGenerated: own('floorEntered'),
  sightUpdated: null,
  fogRevealed: null,
  stairsFound: own('stairsFound'),
  stairsOpened: own('stairsOpened'),
  flameLeans: own('flameLeans'),
  floorLeft: own('descent'),
  wallOpened: fromPlace('crumble'),
  brazierLit: fromPlace('kindled'),
  floorSparked: (_event, seen) => nearestSpark(seen),
  tileChanged: (event, _seen, content) => ({ cue: changeOf(event, content), from: event.at }),
  tileSlid: ({ from }) => ({ cue: 'rolled', from }),
  blast: ({ at, cells }) => ({ cue: cells.length > 1 ? 'blast' : 'trapSprung', from: at }),
  // Whatever made the noise has its own sound.
  noise: null,
  decoyThrown: ({ from }) => ({ cue: 'thrown', from }),
  trapFound: fromPlace('trapFound'),
  triggerActivated: ({ kind, who }) => ({ cue: TRIGGERS[kind], from: who }),
  eventResolved: own('fate'),
  runComplete: ({ outcome }) => ({ cue: ENDINGS[outcome] }),

  enemySpawned: ({ who }) => ifSeen(who, 'arrival'),
  budgetChanged: null,
  enemySighted: ({ who, boss }) => (boss ? { cue: 'bossMet' } : { cue: 'sighted', from: who }),
  enemyHeard: fromPlace('heard'),
  awarenessChanged: ({ who, awareness }) => ifSeen(who, MOODS[awareness]),
  enemyDetectedHero: fromActor('alarm'),
  encounterResolved: ({ how }) => (how === 'escaped' ? { cue: 'escaped' } : null),
  phaseChanged: fromActor('bossRages'),
  armourChanged: ({ who, state }) => ({ cue: ARMOUR_CUES[state], from: who }),
  arenaRenewed: fromActor('arrival'),
  swallowed: fromActor('fall'),
  split: fromActor('split'),
  hunterCame: own('hunterCame'),
  transforming: fromActor('transforming'),
  pulsed: fromActor('pulse'),
  stormChanged: ({ who, blowing }) => ({ cue: blowing ? 'stormRises' : 'stormFalls', from: who }),

  moved: movement,
  struck: fromActor('swing'),
  shoved: fromActor('heave'),
  crashed: fromActor('crash'),
  fell: ({ into }) => ({ cue: 'fall', from: into }),
  lunged: fromActor('lunge'),
  skillMarked: ({ who }) => ({ cue: who.id === HERO ? 'gather' : 'windUp', from: who }),
  skillLanded: ({ who, skill }, _seen, content) => ({ cue: lookOf(skill, content), from: who }),
  damaged: (event) => ({ cue: blowOf(event), from: event.who }),
  unharmed: ({ who, why }) => ({
    cue: why === 'missed' || why === 'dodged' || why === 'armoured' ? why : 'blocked',
    from: who,
  }),
  healed: ({ who }) => ifSeen(who, 'healed'),
  shielded: ({ who }) => ifSeen(who, 'shielded'),
  shieldBroken: fromActor('shieldBroken'),
  statusGained: ({ who, status }) => ifSeen(who, STATUSES[status] ?? 'numbed'),
  died: ({ who, boss }) => (boss ? { cue: 'bossSlain' } : { cue: 'slain', from: who }),

  refused: ({ why }) => ({ cue: why === 'wall' ? 'bump' : 'refused' }),
  shutterChanged: ({ shuttered }) => ({ cue: shuttered ? 'shutterClosed' : 'shutterOpened' }),
  flashed: own('flash'),
  keyGained: own('key'),
  goldChanged: ({ amount }) => ({ cue: amount < 0 ? 'paid' : 'coins' }),
  itemGained: own('pickedUp'),
  itemUsed: own('used'),
  itemThrown: ({ from }) => ({ cue: 'thrown', from }),
  itemLeft: own('blocked'),
  bonusGained: own('boonsOffered'),
  levelGained: own('levelGained'),
  statChanged: ({ amount }) => ({ cue: amount < 0 ? 'weakened' : 'grown' }),
  boonsOffered: own('boonsOffered'),
  boonGained: own('boonGained'),
  relicFired: own('relic'),
  revived: own('revived'),
  allyJoined: own('boonGained'),
};

/** What the hero hears of one tick: the nearest few sounds, and each cue only once. */
export function soundsOf(events: readonly GameEvent[], seen: Perception, content: Catalogues): Sound[] {
  return events
    .flatMap((event) => soundOf(event, seen, content) ?? [])
    .sort((a, b) => b.volume - a.volume)
    .filter((sound, index, all) => all.findIndex(({ cue }) => cue === sound.cue) === index)
    .slice(0, MOST_AT_ONCE);
}

/** Whether the music is tense: from the first sight of a boss until it dies or the floor is left. */
export function isWithBoss(before: boolean, events: readonly GameEvent[], seen: Perception): boolean {
  const isOver = (event: GameEvent) =>
    event.type === 'mazeGenerated' || (event.type === 'died' && event.boss);
  return seen.enemies.some(({ boss }) => boss) || (before && !events.some(isOver));
}

function soundOf(event: GameEvent, seen: Perception, content: Catalogues): Sound | null {
  const choice = (DECISIONS[event.type] as Decision<GameEvent> | null)?.(event, seen, content);
  if (!choice) return null;

  const { cue, from, volume = 1 } = choice;
  const isOwn = !from || ('id' in from && from.id === HERO);
  const placing = isOwn ? AT_HAND : placingOf(from, seen);
  return placing && { ...placing, cue, volume: placing.volume * volume };
}

function movement({ who, kind }: EventOf<'moved'>, { map, hero }: Perception): Choice {
  if (kind !== 'step') return { cue: LEAPS[kind], from: who };
  // Enemies share one tread, so that it is never mistaken for the hero's own.
  if (who.id !== HERO) return { cue: 'stepEnemy', from: who };

  const terrain = map.terrain[indexOf(map, who)] ?? 'plain';
  return { cue: FOOTFALLS[terrain], volume: hero.shuttered ? TIPTOE_VOLUME : 1 };
}

function blowOf({
  who,
  cause,
  amount,
  absorbed,
  ambush,
  opening,
  graze,
  typeFactor,
}: EventOf<'damaged'>): Cue {
  if (amount === 0 && absorbed > 0) return 'blocked';
  if (cause.kind === 'poison' || cause.kind === 'burn') return 'ache';
  if (who.id === HERO) return 'hurt';
  if (ambush || opening) return 'ambush';
  if (graze) return 'weakHit';
  if (typeFactor === 1) return 'hit';
  return typeFactor > 1 ? 'strongHit' : 'weakHit';
}

/** By what the tiles are like, so that a pack's own have a sound too. */
function changeOf({ from, to }: EventOf<'tileChanged'>, { tiles }: Catalogues): Cue {
  const [before, after] = [tiles.find(from), tiles.find(to ?? '')];

  if (after?.bursts) return 'fuse';
  if (after?.light) return 'kindled';
  if (before?.light) return 'snuffed';
  if (before?.solid && before.opaque) return 'crumble';
  if (after?.muffles) return 'slam';
  return before?.muffles || before?.solid ? 'creak' : 'rustle';
}

function lookOf(skill: string, { skills, types }: Catalogues): Cue {
  return types.get(skills.get(skill).type).look;
}

function nearestSpark({ map, hero }: Perception): Choice | null {
  const charged = map.visible.filter((index) => map.terrain[index] === 'charged');
  const from = leastBy(
    charged.map((index) => cellAt(map, index)),
    (cell) => distanceSquared(cell, hero),
  );
  return from ? { cue: 'sparks', from } : null;
}
