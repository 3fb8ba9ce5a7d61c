import type { EventOf, GameEvent, Who } from '../../game/events.ts';
import { lineOf } from '../event-lines.ts';
import { type NarrationContext, placeWords } from './places.ts';

interface Turn extends NarrationContext {
  /** Whether any attack of the hero's reached somebody. */
  heroHit: boolean;
}

type SentenceRule<Event> = (event: Event, turn: Turn) => string | null;

function isHero(who: Who | null): boolean {
  return who?.id === 0;
}

function asLogged(event: GameEvent, { text }: Turn): string | null {
  return lineOf(event, text)?.text ?? null;
}

/** Null for an event that is never spoken. */
const SENTENCES: { [Type in GameEvent['type']]: SentenceRule<EventOf<Type>> | null } = {
  // Left out whenever the rest of the description says them, which it does with where they are.
  mazeGenerated: null,
  trapFound: null,
  enemySighted: (event, turn) =>
    event.boss || !turn.seen.enemies.some(({ id }) => id === event.who.id) ? asLogged(event, turn) : null,
  skillMarked: (event, turn) =>
    turn.seen.marks.some(({ actor }) => actor === event.who.id) ? null : asLogged(event, turn),
  enemyHeard: (event, turn) => (turn.seen.ripples.length > 0 ? null : asLogged(event, turn)),

  // The picture and the sounds show these, so the log has no line for them.
  refused: ({ why }, { text }) => (why === 'wall' ? text.say('spoken-wall') : null),
  moved: ({ who, kind }, { text }) =>
    isHero(who) && kind !== 'step' ? text.say(`spoken-moved-${kind}`) : null,
  struck: ({ who }, { text, heroHit }) => (isHero(who) && !heroHit ? text.say('spoken-struck-air') : null),
  skillLanded: ({ who, skill }, { text, heroHit }) =>
    isHero(who) && !heroHit ? text.say('spoken-skill-used', { skill: text.name('skills', skill) }) : null,

  shoved: ({ who }, { text }) => (isHero(who) ? text.say('spoken-shoved') : null),
  tileSlid: ({ tile, to }, turn) =>
    turn.text.say('spoken-slid', { tile: turn.text.name('tiles', tile), place: placeWords(to, turn) }),

  tileChanged: asLogged,
  blast: asLogged,
  crashed: asLogged,
  fell: asLogged,
  hunterCame: asLogged,
  flashed: asLogged,
  keyGained: asLogged,
  stairsFound: asLogged,
  stairsOpened: asLogged,
  flameLeans: asLogged,
  wallOpened: asLogged,
  brazierLit: asLogged,
  triggerActivated: asLogged,
  eventResolved: asLogged,
  runComplete: asLogged,
  enemySpawned: asLogged,
  enemyDetectedHero: asLogged,
  encounterResolved: asLogged,
  phaseChanged: asLogged,
  armourChanged: asLogged,
  arenaRenewed: asLogged,
  swallowed: asLogged,
  split: asLogged,
  transforming: asLogged,
  pulsed: asLogged,
  stormChanged: asLogged,
  damaged: asLogged,
  unharmed: asLogged,
  healed: asLogged,
  shielded: asLogged,
  shieldBroken: asLogged,
  statusGained: asLogged,
  died: asLogged,
  shutterChanged: asLogged,
  goldChanged: asLogged,
  itemGained: asLogged,
  itemUsed: asLogged,
  itemThrown: asLogged,
  itemLeft: asLogged,
  bonusGained: asLogged,
  levelGained: asLogged,
  statChanged: asLogged,
  boonGained: asLogged,
  relicFired: ({ relic }, { text }) => text.say('log-relic', { relic: text.name('relics', relic) }),
  revived: asLogged,
  allyJoined: asLogged,

  sightUpdated: null,
  fogRevealed: null,
  floorLeft: null,
  floorSparked: null,
  noise: null,
  decoyThrown: null,
  budgetChanged: null,
  awarenessChanged: null,
  lunged: null,
  boonsOffered: null,
};

/** The events of a turn, in order. */
export function happeningSentences(events: readonly GameEvent[], context: NarrationContext): string[] {
  const heroHit = events.some(
    (event) => (event.type === 'damaged' || event.type === 'unharmed') && isHero(event.by),
  );
  const turn = { ...context, heroHit };

  return events.flatMap(
    (event) => (SENTENCES[event.type] as SentenceRule<GameEvent> | null)?.(event, turn) ?? [],
  );
}

export function stepsWalked(events: readonly GameEvent[]): number {
  return events.filter((event) => event.type === 'moved' && event.kind === 'step' && isHero(event.who))
    .length;
}
