import { sameCell } from '../core/cell.ts';
import type { Cause, EventOf, GameEvent, Who } from '../game/events.ts';
import type { Translator, Variables } from './translator.ts';

export type Tone = 'plain' | 'good' | 'bad' | 'warning' | 'loot';

export interface Line {
  text: string;
  tone: Tone;
}

type Message = readonly [id: string, tone: Tone, variables?: Variables];

/** False when this one is not worth a line. */
type LineRule<Event> = (event: Event, text: Translator) => Message | false;

function isHero(who: Who | null): boolean {
  return who !== null && who.monster === null;
}

/** Messages choose their wording by `$who`, which is "hero" or "enemy", and call an enemy `$name`. */
function about(who: Who, text: Translator): Variables {
  if (who.monster === null) return { who: 'hero', name: '' };
  return { who: 'enemy', name: who.seen ? text.name('monsters', who.monster) : text.say('log-something') };
}

const CAUSE_KINDS = {
  skill: 'skills',
  trap: 'traps',
  event: 'events',
  item: 'items',
  relic: 'relics',
  upgrade: 'upgrades',
  prize: 'prizes',
  status: 'statuses',
  tile: 'tiles',
} as const;

export function causeName(cause: Cause, text: Translator): string {
  if (!('id' in cause)) return text.say(`log-cause-${cause.kind}`);

  // A tile's damage may count as a trap's.
  const name = text.name(CAUSE_KINDS[cause.kind], cause.id);
  return cause.kind === 'trap' && name === cause.id ? text.name('tiles', cause.id) : name;
}

function hitQuality({ ambush, opening, graze, typeFactor }: EventOf<'damaged'>): string {
  if (ambush) return 'ambush';
  if (opening) return 'opening';
  if (graze) return 'graze';
  if (typeFactor === 1) return 'even';
  return typeFactor > 1 ? 'strong' : 'weak';
}

function damageMessage(event: EventOf<'damaged'>, text: Translator): Message | false {
  const { who, by, cause, amount, absorbed } = event;
  // These tick every second, and the line that announced them is enough.
  if (cause.kind === 'poison' || cause.kind === 'burn' || cause.kind === 'status') return false;

  const variables = {
    ...about(who, text),
    attacker: by ? (about(by, text).name ?? '') : '',
    cause: causeName(cause, text),
    quality: hitQuality(event),
    amount,
    absorbed,
  };
  const tone = isHero(who) ? 'bad' : 'plain';

  if (amount === 0 && absorbed > 0) return ['log-absorbed', 'plain', variables];
  if (cause.kind === 'strike')
    return ['log-strike', event.ambush || event.opening ? 'good' : tone, variables];
  if (cause.kind === 'blow' && isHero(who)) return ['log-blow', tone, variables];
  if (cause.kind !== 'skill' || !by) return ['log-hurt', tone, variables];
  if (isHero(by) && !isHero(who))
    return ['log-your-skill', event.ambush || event.opening ? 'good' : tone, variables];
  return ['log-their-skill', tone, variables];
}

/** A blow that clangs off armour is the moment to say what would open it. */
function unharmedMessage({ who, by, why }: EventOf<'unharmed'>, text: Translator): Message | false {
  if (why !== 'armoured') return [`log-unharmed-${why}`, isHero(who) ? 'good' : 'plain', about(who, text)];

  return isHero(by) && ['log-unharmed-armoured', 'warning', { hint: text.rule(who.monster ?? '') }];
}

/** Null for an event that never has a line. */
const LINES: { [Type in GameEvent['type']]: LineRule<EventOf<Type>> | null } = {
  mazeGenerated: ({ floor }) => ['log-floor', 'loot', { floor }],
  stairsFound: () => ['log-stairs-found', 'good'],
  stairsOpened: () => ['log-stairs-opened', 'good'],
  flameLeans: () => ['log-flame-leans', 'loot'],
  wallOpened: () => ['log-wall-opened', 'plain'],
  brazierLit: () => ['log-brazier-lit', 'plain'],
  // Only a change that the player might miss has a line: not each tuft that catches fire.
  tileChanged: ({ from }, text) =>
    text.find(`log-tile-${from}`) !== undefined && [`log-tile-${from}`, 'warning'],
  blast: ({ tile }, text) => [
    text.find(`log-blast-${tile}`) === undefined ? 'log-blast' : `log-blast-${tile}`,
    'warning',
    { tile: text.name('tiles', tile) },
  ],
  trapFound: ({ trap }, text) => ['log-trap-found', 'warning', { trap: text.name('traps', trap) }],
  triggerActivated: (event, text) => {
    if (event.kind !== 'trap') return event.kind === 'loot' && ['log-chest', 'loot'];
    return ['log-trap', 'warning', { ...about(event.who, text), trap: text.name('traps', event.trap) }];
  },
  eventResolved: ({ event, choice, outcome }, text) => [
    'log-outcome',
    'plain',
    { outcome: text.eventOutcome(event, choice, outcome) },
  ],
  runComplete: ({ outcome }) => [`log-${outcome}`, outcome === 'cleared' ? 'good' : 'bad'],

  enemySpawned: ({ who, origin }, text) =>
    origin === 'summoned' && ['log-summoned', 'warning', about(who, text)],
  enemySighted: ({ who, boss }, text) => [
    boss ? 'log-boss' : 'log-sighted',
    boss ? 'warning' : 'plain',
    about(who, text),
  ],
  enemyHeard: () => ['log-heard', 'plain'],
  enemyDetectedHero: ({ who }, text) => ['log-detected', 'warning', about(who, text)],
  encounterResolved: ({ who, how }, text) => how === 'escaped' && ['log-escaped', 'good', about(who, text)],
  phaseChanged: ({ who }, text) => ['log-phase', 'warning', about(who, text)],
  armourChanged: ({ who, state }, text) => [
    `log-armour-${state}`,
    state === 'shut' ? 'warning' : 'good',
    about(who, text),
  ],
  arenaRenewed: ({ who, tile }, text) => [
    'log-arena-renewed',
    'warning',
    { ...about(who, text), tile: text.name('tiles', tile) },
  ],
  swallowed: ({ who, prey }, text) => [
    'log-swallowed',
    'good',
    { ...about(who, text), prey: about(prey, text).name ?? '' },
  ],
  split: ({ who }, text) => ['log-split', 'warning', about(who, text)],
  hunterCame: () => ['log-hunter', 'bad'],
  transforming: ({ who }, text) => ['log-transforming', 'warning', about(who, text)],
  pulsed: ({ who }, text) => ['log-pulsed', 'warning', about(who, text)],
  stormChanged: ({ who, blowing }, text) => [blowing ? 'log-storm' : 'log-calm', 'warning', about(who, text)],

  skillMarked: ({ who, skill }, text) =>
    !isHero(who) && ['log-marked', 'warning', { ...about(who, text), skill: text.name('skills', skill) }],
  crashed: ({ who }, text) => ['log-crashed', isHero(who) ? 'bad' : 'good', about(who, text)],
  fell: ({ who }, text) => ['log-fell', isHero(who) ? 'bad' : 'good', about(who, text)],
  damaged: damageMessage,
  unharmed: unharmedMessage,
  healed: ({ who, amount }, text) =>
    amount > 0 && ['log-healed', isHero(who) ? 'good' : 'plain', { ...about(who, text), amount }],
  shielded: ({ who, amount }, text) => ['log-shielded', 'plain', { ...about(who, text), amount }],
  shieldBroken: ({ who }, text) => ['log-shield-broken', isHero(who) ? 'bad' : 'good', about(who, text)],
  statusGained: ({ who, status }, text) => {
    const welcome = isHero(who) === text.isHelpful(status);
    const message = text.find(`log-status-${status}`) ? `log-status-${status}` : 'log-status';
    const variables = { ...about(who, text), status: text.name('statuses', status) };

    return status !== 'steady' && [message, welcome ? 'good' : 'bad', variables];
  },
  died: ({ who, cause, boss }, text) =>
    !isHero(who) &&
    cause.kind !== 'fall' && [
      boss ? 'log-boss-killed' : 'log-killed',
      who.ally ? 'bad' : 'good',
      about(who, text),
    ],

  shutterChanged: ({ shuttered }) => [shuttered ? 'log-shuttered' : 'log-unshuttered', 'plain'],
  flashed: ({ caught }) => ['log-flashed', caught > 0 ? 'good' : 'plain', { caught }],
  keyGained: () => ['log-key', 'loot'],
  goldChanged: ({ amount }) =>
    amount !== 0 && [amount > 0 ? 'log-gold' : 'log-gold-lost', 'loot', { amount: Math.abs(amount) }],
  itemGained: ({ item }, text) => ['log-item', 'loot', { item: text.name('items', item) }],
  itemUsed: ({ item }, text) => ['log-item-used', 'plain', { item: text.name('items', item) }],
  itemThrown: ({ item, from, to }, text) => [
    sameCell(from, to) ? 'log-item-set-down' : 'log-item-thrown',
    'plain',
    { item: text.name('items', item) },
  ],
  itemLeft: ({ item }, text) => ['log-item-left', 'warning', { item: text.name('items', item) }],
  bonusGained: ({ family, relic }, text) => [
    'log-bonus',
    'good',
    {
      family: text.name('families', family),
      bonus: text.name('relics', relic),
      rule: text.description('relics', relic),
    },
  ],
  levelGained: ({ level }) => ['log-level', 'good', { level }],
  statChanged: ({ stat, amount }, text) => [
    amount > 0 ? 'log-stat-up' : 'log-stat-down',
    amount > 0 ? 'good' : 'bad',
    { stat: text.say(`stat-${stat}`), amount: Math.abs(amount) },
  ],
  boonGained: ({ boon }, text) => [
    `log-boon-${boon.kind}`,
    'loot',
    { boon: text.name(`${boon.kind}s`, boon.id), rule: text.description(`${boon.kind}s`, boon.id) },
  ],
  // What a relic does has lines of its own.
  relicFired: null,
  allyJoined: ({ who }, text) => ['log-ally-joined', 'good', about(who, text)],
  revived: () => ['log-revived', 'good'],

  sightUpdated: null,
  fogRevealed: null,
  floorLeft: null,
  floorSparked: null,
  noise: null,
  decoyThrown: null,
  budgetChanged: null,
  awarenessChanged: null,
  moved: null,
  struck: null,
  shoved: null,
  tileSlid: null,
  lunged: null,
  skillLanded: null,
  refused: null,
  boonsOffered: null,
};

/** The log's line for an event. Null for one that is not worth a line, or that the hero did not see. */
export function lineOf(event: GameEvent, text: Translator): Line | null {
  const isUnseen = 'who' in event && !event.who.seen && !isHero(event.who);
  if (isUnseen && event.type !== 'hunterCame') return null;

  const message = (LINES[event.type] as LineRule<GameEvent> | null)?.(event, text);
  if (!message) return null;

  const [id, tone, variables] = message;
  const line = text.say(id, variables);
  const absorbed = event.type === 'damaged' && event.amount > 0 ? event.absorbed : 0;

  return { text: absorbed > 0 ? text.say('log-also-absorbed', { line, absorbed }) : line, tone };
}
