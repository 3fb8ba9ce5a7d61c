import { type Cell, distanceSquared, sameCell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { cellAt } from '../../core/grid.ts';
import { HERO_ID } from '../../game/actors/actor.ts';
import type { EventOf, GameEvent, Who } from '../../game/events.ts';
import { COLOURS, colourOf } from '../colours.ts';
import { terrainAt } from '../ground/layout.ts';
import type { Glyph } from '../pictures/glyphs.ts';
import { isExplored } from '../scene/frame.ts';
import { middleOf, type Point, shifted } from '../space.ts';
import { COLLISIONS } from './collisions.ts';
import { type Cue, chestOf } from './cue.ts';
import {
  type Caption,
  caption,
  dissolve,
  flare,
  puffs,
  risingSprite,
  shockwave,
  slash,
  specks,
  thrownSprite,
} from './effects.ts';
import { glare, rays, skid } from './impacts.ts';
import { lookEffect } from './looks.ts';
import { noiseWave } from './noise-wave.ts';

type Response<Event> = (event: Event, cue: Cue) => void;

const MS_A_CELL = 22;
const STOP_MS = 45;
const HEAVY_STOP_MS = 85;

const UNHARMED_SIGNS: Record<EventOf<'unharmed'>['why'], Glyph> = {
  missed: 'cross',
  dodged: 'swerve',
  immune: 'barred',
  invulnerable: 'diamond',
  storm: 'gust',
  blocked: 'buckler',
  dark: 'moon',
  armoured: 'buckler',
};

function heroOf({ frame }: Cue): Pick<Who, 'id' | 'x' | 'y'> {
  return { id: HERO_ID, x: frame.seen.hero.x, y: frame.seen.hero.y };
}

/** A large number with a dagger for an ambush, a star for an opening, or a rising arrow for a weakness. A weak hit is grey. */
function damageCaption({ who, amount, typeFactor, ambush, graze, opening }: EventOf<'damaged'>): Caption {
  if (graze) return { text: `-${amount}`, signs: ['graze'], tint: COLOURS.dull };

  const signs: Glyph[] = ambush ? ['dagger'] : [];
  if (typeFactor !== 1) signs.push(typeFactor > 1 ? 'up' : 'down');

  if (opening) signs.push('burst');

  const large = ambush || opening === true || typeFactor > 1;
  const dealt = large ? COLOURS.gold : typeFactor < 1 ? COLOURS.dull : COLOURS.cream;
  return { text: `-${amount}`, signs, large, tint: who.id === HERO_ID ? COLOURS.danger : dealt };
}

function damaged(event: EventOf<'damaged'>, cue: Cue): void {
  const { who, by, cause, amount, absorbed } = event;
  const { cast, frame, play } = cue;
  const at = chestOf(cue, who);
  const words = damageCaption(event);

  if (absorbed > 0) play(caption(cue.above(who), { text: `-${absorbed}`, tint: COLOURS.shield }));
  if (amount > 0) play(caption(cue.above(who), words));
  if (cause.kind === 'poison' || cause.kind === 'burn' || (cause.kind === 'fire' && who.id !== HERO_ID))
    return;

  cast.flash(who.id, frame.nowMs);
  if (by && cause.kind === 'blow') cast.thrust(by.id, directionToward(by, who), frame.nowMs);
  play(specks(at, words.tint, { count: words.large ? 12 : 7, reach: words.large ? 22 : 15, fall: 6 }));
  if (words.large) play(shockwave(at, COLOURS.gold, 6, 20), flare(at, COLOURS.gold, 24));
  if (event.opening || event.ambush) play(rays(at, COLOURS.white, 10, 34));
  if (who.id === HERO_ID && by) play(glare(COLOURS.dangerFill, 0.16, 200));
  if (event.graze) return;

  cue.shake(who.id === HERO_ID || words.large ? 2.5 : 1);
  if (who.id === HERO_ID || by?.id === HERO_ID)
    cue.stop(who.id === HERO_ID || words.large ? HEAVY_STOP_MS : STOP_MS);
}

function died({ who, boss, cause }: EventOf<'died'>, cue: Cue): void {
  if (cause.kind === 'fall' && who.id !== HERO_ID) return;

  const figure = cue.cast.figureOf(who.id);
  const at = chestOf(cue, who);
  const durationMs = boss || who.id === HERO_ID ? 1300 : 520;

  if (figure) cue.play(dissolve(figure, durationMs));
  cue.play(
    specks(at, COLOURS.cream, { count: boss ? 28 : 9, reach: boss ? 44 : 13, fall: -18 }, durationMs + 200),
  );
  if (!boss) return;

  cue.play(shockwave(at, COLOURS.cream, 8, 64, 800), flare(at, COLOURS.gold, 48, 1000));
  cue.shake(5);
}

function skillLanded(
  { who, skill, direction, cells }: EventOf<'skillLanded'>,
  { frame, cast, play }: Cue,
): void {
  const used = frame.content.skills.find(skill);
  const type = frame.content.types.find(used?.type ?? '');
  const tint = type ? colourOf(type.colour) : COLOURS.white;
  if (who.seen && cells.some((cell) => !sameCell(cell, who))) cast.thrust(who.id, direction, frame.nowMs);

  const allies: readonly Cell[] = who.id === HERO_ID ? [frame.seen.hero] : frame.seen.enemies;
  const isFelt = (cell: Cell) => used?.range !== 'Allies' || allies.some((ally) => sameCell(ally, cell));

  for (const cell of cells.filter((each) => frame.ground.lightOn(each) > 0 && isFelt(each))) {
    const landing = {
      at: middleOf(cell),
      direction: sameCell(cell, who) ? direction : directionToward(who, cell),
      tint,
    };
    play(
      lookEffect(type?.look ?? 'impact', landing, (Math.sqrt(distanceSquared(who, cell)) - 1) * MS_A_CELL),
    );
  }
}

function moved({ who, from, kind }: EventOf<'moved'>, { frame, play }: Cue): void {
  const left = shifted(middleOf(from), 0, 6);
  const terrain = terrainAt(frame.seen.map, who.x, who.y);

  if (kind === 'jump') {
    if (frame.ground.lightOn(from) > 0) play(shockwave(middleOf(from), COLOURS.magic, 14, 2));
    play(shockwave(middleOf(who), COLOURS.magic, 2, 16), flare(middleOf(who), COLOURS.magic, 20));
  } else if (kind === 'shove') {
    play(skid(from, who));
  } else if (kind === 'vault') {
    play({ ...puffs(left, COLOURS.dust, { count: 5, reach: 9, fall: -3 }), layer: 'floor' });
  } else if (terrain === 'pool' || terrain === 'grass') {
    const tint = terrain === 'pool' ? COLOURS.frost : COLOURS.health;
    play({ ...specks(shifted(middleOf(who), 0, 3), tint, { count: 6, reach: 11, fall: 4 }), delayMs: 130 });
  }
}

function floorSparked(_event: GameEvent, { frame, play }: Cue): void {
  const { map } = frame.seen;

  for (const index of map.visible.filter((each) => map.terrain[each] === 'charged')) {
    play(lookEffect('bolt', { at: middleOf(cellAt(map, index)), direction: 'north', tint: COLOURS.spark }));
  }
}

function burst(cue: Cue, at: Point, tint: number, reach: number): void {
  cue.play(
    shockwave(at, tint, 4, reach, 300 + reach * 5),
    flare(at, tint, Math.min(40, reach + 6), 450),
    specks(at, tint, { count: 10, reach, fall: -8 }, 650),
  );
}

function quake(tint: number) {
  return ({ who }: { who: Who }, cue: Cue) => {
    burst(cue, chestOf(cue, who), tint, 56);
    cue.shake(4);
  };
}

function heroBurst(tint: number, reach: number) {
  return (_event: GameEvent, cue: Cue) => burst(cue, chestOf(cue, heroOf(cue)), tint, reach);
}

function showSprite(cue: Cue, sprite: string | undefined): void {
  if (sprite) cue.play(risingSprite(sprite, cue.above(heroOf(cue))));
}

const RESPONSES: { [Type in GameEvent['type']]: Response<EventOf<Type>> | null } = {
  damaged,
  died,
  skillLanded,
  moved,
  floorSparked,
  pulsed: quake(COLOURS.magic),
  phaseChanged: quake(COLOURS.danger),
  armourChanged: (event, cue) => {
    if (event.state === 'open') quake(COLOURS.spark)(event, cue);
    else cue.play(shockwave(chestOf(cue, event.who), COLOURS.frost, 44, 22));
  },
  arenaRenewed: ({ who }, cue) => cue.play(shockwave(chestOf(cue, who), COLOURS.cream, 8, 96, 600)),
  swallowed: ({ who }, cue) => cue.play(shockwave(chestOf(cue, who), COLOURS.magic, 48, 4, 450)),
  revived: heroBurst(COLOURS.cream, 40),
  ...COLLISIONS,
  hunterCame: ({ who }, cue) => {
    cue.play(glare(COLOURS.abyss, 0.4, 700), risingSprite('icon_hunter', cue.above(heroOf(cue))));
    for (const delayMs of [0, 220, 440]) {
      cue.play({ ...shockwave(chestOf(cue, heroOf(cue)), COLOURS.magic, 96, 12, 600), delayMs });
    }
    if (who.seen) burst(cue, middleOf(who), COLOURS.magic, 40);
    cue.shake(5);
  },
  keyGained: (_event, cue) => showSprite(cue, 'key'),
  allyJoined: heroBurst(COLOURS.healing, 12),
  levelGained: heroBurst(COLOURS.gold, 28),
  flameLeans: heroBurst(COLOURS.ember, 20),

  struck: ({ who, direction }, cue) => {
    cue.cast.thrust(who.id, direction, cue.frame.nowMs);
    cue.play(slash(chestOf(cue, who), direction));
  },
  unharmed: ({ who, why }, { play, above }) =>
    play(caption(above(who), { signs: [UNHARMED_SIGNS[why]], tint: COLOURS.frost })),
  healed: ({ who, amount }, cue) => {
    if (amount > 0) cue.play(caption(cue.above(who), { text: `+${amount}`, tint: COLOURS.healing }));
    cue.play(specks(chestOf(cue, who), COLOURS.healing, { count: 8, reach: 11, fall: -16 }, 650));
  },
  shielded: ({ who }, cue) => cue.play(shockwave(chestOf(cue, who), COLOURS.shield, 28, 14)),
  shieldBroken: ({ who }, cue) => burst(cue, chestOf(cue, who), COLOURS.frost, 24),
  enemyDetectedHero: ({ who }, cue) => cue.play(shockwave(chestOf(cue, who), COLOURS.danger, 8, 20, 300)),
  enemySpawned: ({ who }, { play }) =>
    play(puffs(middleOf(who), COLOURS.magic, { count: 7, reach: 13, fall: -6 })),
  split: ({ who }, cue) => burst(cue, chestOf(cue, who), COLOURS.starlight, 20),
  transforming: ({ who }, { cast }) => cast.transform(who.id),

  noise: (event, { frame, play }) => {
    // In a fight the marks need the floor.
    const isFight = frame.seen.enemies.some(({ awareness }) => awareness === 'alert');
    if (!isFight) play(noiseWave(frame.seen.map, event));
  },
  decoyThrown: ({ from, to }, { play }) => play(thrownSprite('decoy', middleOf(from), middleOf(to))),
  brazierLit: ({ at }, cue) => burst(cue, middleOf(at), COLOURS.ember, 36),
  trapFound: ({ at }, { play }) => play(shockwave(middleOf(at), COLOURS.danger, 24, 10)),
  wallOpened: ({ at }, { play, shake }) => {
    play(puffs(middleOf(at), COLOURS.dust, { count: 12, reach: 20, fall: -4 }, 700));
    shake(3);
  },
  triggerActivated: ({ kind, who }, cue) =>
    burst(cue, middleOf(who), kind === 'trap' ? COLOURS.danger : COLOURS.gold, 16),
  stairsFound: (_event, cue) => stairsBurst(cue),
  stairsOpened: (_event, cue) => stairsBurst(cue),

  goldChanged: ({ amount, at }, cue) => {
    if (amount <= 0) return;
    cue.play(caption(cue.above(heroOf(cue)), { text: `+${amount}`, tint: COLOURS.gold }));
    if (isExplored(cue.frame, at))
      cue.play(specks(middleOf(at), COLOURS.gold, { count: 6, reach: 10, fall: -10 }));
  },
  itemGained: ({ item }, cue) => showSprite(cue, cue.frame.content.items.find(item)?.sprite),
  itemUsed: ({ item }, cue) => showSprite(cue, cue.frame.content.items.find(item)?.sprite),
  itemThrown: ({ item, from, to }, { frame, play }) =>
    play(thrownSprite(frame.content.items.find(item)?.sprite ?? 'stand_in', middleOf(from), middleOf(to))),
  itemLeft: (_event, cue) => showSprite(cue, 'icon_bag'),
  bonusGained: heroBurst(COLOURS.gold, 40),
  // One that never rests fires at every other blow, and its picture would bury the hero.
  relicFired: ({ relic: id }, cue) => {
    const relic = cue.frame.content.relics.find(id);
    if (relic?.hooks.some(({ rests }) => rests)) showSprite(cue, relic.sprite);
  },

  // These show through the perception, or not at all.
  mazeGenerated: null,
  sightUpdated: null,
  fogRevealed: null,
  floorLeft: null,
  eventResolved: null,
  runComplete: null,
  budgetChanged: null,
  enemySighted: null,
  enemyHeard: null,
  awarenessChanged: null,
  encounterResolved: null,
  stormChanged: null,
  lunged: null,
  skillMarked: null,
  statusGained: null,
  refused: null,
  shutterChanged: null,
  statChanged: null,
  boonsOffered: null,
  boonGained: null,
};

function stairsBurst(cue: Cue): void {
  if (cue.frame.seen.stairs) burst(cue, middleOf(cue.frame.seen.stairs), COLOURS.gold, 32);
}

export function respond(event: GameEvent, cue: Cue): void {
  // A skill from out of sight still shows on the cells that are in it, and the hunter is felt from anywhere.
  if ('who' in event && !event.who.seen && event.type !== 'skillLanded' && event.type !== 'hunterCame')
    return;

  const response = RESPONSES[event.type] as Response<GameEvent> | null;
  response?.(event, cue);
}
