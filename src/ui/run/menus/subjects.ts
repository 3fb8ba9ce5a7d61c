import type { Catalogues } from '../../../content/content.ts';
import { spriteOf } from '../../../content/schemas/monsters.ts';
import { LAYERS } from '../../../content/schemas/tiles.ts';
import { type Cell, cellOf, distanceSquared, sameCell } from '../../../core/cell.ts';
import { cellAt, indexOf } from '../../../core/grid.ts';
import { secondsIn } from '../../../core/ticks.ts';
import { EnemyState, hasState } from '../../../game/enemy-state.ts';
import type { Perception, SeenEnemy, SeenHero, Thing } from '../../../game/perception.ts';
import { stairsIn } from '../../../game/queries/places.ts';
import { branchLines, enemyName } from '../../../text/branches.ts';
import {
  describeBonus,
  describeDefences,
  describeEffect,
  describeRule,
  describeTraits,
} from '../../../text/descriptions.ts';
import type { Translator } from '../../../text/translator.ts';
import { Fog } from '../../../world/fog.ts';

/** Something that can be inspected, put into words. */
export interface Subject {
  at: Cell;
  sprite: string;
  name: string;
  types?: readonly string[];
  /** A monster's one rule, and what it defeats. */
  rule?: string;
  /** What an enemy is about to do. */
  intent?: string;
  lines: string[];
  skills?: { id: string; pp?: number }[];
}

interface SubjectContext {
  seen: Perception;
  content: Catalogues;
  text: Translator;
}

const TILE_SPRITES = {
  fire: 'type_fire',
  smoke: 'type_flying',
  water: 'type_water',
  pit: 'type_ground',
  grass: 'type_grass',
  pool: 'type_water',
  charged: 'type_electric',
  brazier: 'brazier',
  litBrazier: 'brazier_lit',
};

function actorLines(actor: SeenHero | SeenEnemy, text: Translator): string[] {
  const numbers = {
    health: Math.ceil(actor.health),
    most: Math.ceil(actor.maxHealth),
    attack: Math.round(actor.attack),
    defense: Math.round(actor.defense),
  };
  return [
    text.say('inspect-numbers', numbers),
    text.say(actor.lit ? 'inspect-lit' : 'inspect-dark'),
    actor.shield > 0 ? text.say('inspect-shield', { shield: Math.ceil(actor.shield) }) : '',
    ...actor.statuses.map(({ name }) =>
      text.say('inspect-status', {
        status: text.name('statuses', name),
        description: text.description('statuses', name),
      }),
    ),
  ];
}

function intentOf(enemy: SeenEnemy, { seen, text }: SubjectContext): string {
  const until = (tick: number) => ({ seconds: Math.ceil(secondsIn(tick - seen.tick) * 10) / 10 });
  const mark = seen.marks.find(({ actor }) => actor === enemy.id);

  if (enemy.lunge) return text.say('inspect-intent-lunge', until(enemy.lunge.landsAt));
  if (!mark) return text.say(`inspect-intent-${enemy.awareness}`);
  if (!mark.skill) return text.say('inspect-intent-teleport', until(mark.landsAt));
  return text.say('inspect-intent-skill', {
    skill: text.name('skills', mark.skill.id),
    ...until(mark.landsAt),
  });
}

function skillsInPhase({ monster, phase }: SeenEnemy): string[] {
  const { second, third } = monster.traits.phases ?? {};
  const reached = [monster.skills, second?.skills, third?.skills].slice(0, phase + 1);
  return reached.findLast((skills) => skills !== undefined) ?? [];
}

function enemySubject(enemy: SeenEnemy, context: SubjectContext): Subject {
  const { text } = context;
  const { monster } = enemy;
  return {
    at: cellOf(enemy),
    sprite: spriteOf(monster),
    name: enemyName(enemy, text),
    types: monster.types,
    rule: describeRule(monster, text),
    intent: intentOf(enemy, context),
    lines: [
      enemy.elite ? text.say('inspect-elite', { rule: text.description('elites', enemy.elite) }) : '',
      enemy.armour ? text.say(`inspect-armour-${enemy.armour.state}`, { hits: enemy.armour.hitsLeft }) : '',
      enemy.offGuard ? text.say('inspect-off-guard') : '',
      enemy.carriesKey ? text.say('inspect-carries-key') : '',
      ...actorLines(enemy, text),
      text.say('inspect-senses', { sight: monster.stats.detectionRange, speed: monster.ai.chaseSpeed }),
      describeDefences(monster.types, context.content, text),
      hasState(enemy, EnemyState.INVULNERABLE) ? text.say('inspect-invulnerable') : '',
      hasState(enemy, EnemyState.STORM_ACTIVE) ? text.say('inspect-storm') : '',
      enemy.escort ? text.say('inspect-escort') : '',
      ...describeTraits(monster, text),
    ],
    skills: skillsInPhase(enemy).map((id) => ({ id })),
  };
}

function heroSubject(context: SubjectContext): Subject {
  const { seen, content, text } = context;
  const { hero } = seen;
  const { sprite, types } = content.heroes.get(hero.id);
  const progress = { level: hero.level, experience: Math.floor(hero.experience), next: hero.nextLevel };
  return {
    at: cellOf(hero),
    sprite,
    name: text.name('heroes', hero.id),
    types,
    lines: [
      ...actorLines(hero, text),
      text.say('inspect-level', progress),
      describeDefences(types, content, text),
    ],
    skills: hero.skills.map(({ skill, pp }) => ({ id: skill.id, pp })),
  };
}

function plainSubject(at: Cell, sprite: string, message: string, text: Translator, amount = 0): Subject {
  return {
    at: cellOf(at),
    sprite,
    name: text.say(message),
    lines: [text.say(`${message}.description`, { amount })],
  };
}

function relicSubject(pedestal: Thing & { kind: 'relic' }, { content, text }: SubjectContext): Subject {
  const relic = content.relics.find(pedestal.relic ?? '');
  if (!relic) return plainSubject(pedestal, 'pedestal', 'inspect-relic', text);

  const family = content.families.find(relic.family ?? '');
  const lines = [
    text.description('relics', relic.id),
    ...(family ? [describeBonus(family, text)] : []),
    ...(pedestal.price ? [text.say('inspect-price', { price: pedestal.price })] : []),
    ...(pedestal.choice ? [text.say('inspect-choice')] : []),
  ];
  return { at: cellOf(pedestal), sprite: relic.sprite, name: text.name('relics', relic.id), lines };
}

function thingSubject(thing: Thing, context: SubjectContext): Subject {
  const { content, text } = context;

  if (thing.kind === 'coins') return plainSubject(thing, 'coins', 'inspect-coins', text, thing.amount);
  if (thing.kind === 'chest') return plainSubject(thing, 'chest', 'inspect-chest', text);
  if (thing.kind === 'relic') return relicSubject(thing, context);
  if (thing.kind === 'key') return plainSubject(thing, 'key', 'inspect-key', text);
  if (thing.kind === 'event') {
    return plainSubject(thing, content.events.get(thing.event).sprite ?? 'shrine', 'inspect-event', text);
  }

  const [kind, id] =
    thing.kind === 'item' ? (['items', thing.item] as const) : (['traps', thing.trap] as const);
  const { sprite, effects } = content[kind].get(id);
  // Its effects say nothing of what an item does when thrown.
  const told = kind === 'items' && content.items.get(id).thrown && text.description('items', id);
  const lines = told ? [told] : effects.map((effect) => describeEffect(effect, text));
  if (kind === 'traps') lines.push(text.say('inspect-trap'));
  if (thing.kind === 'item' && thing.price) lines.push(text.say('inspect-price', { price: thing.price }));
  return { at: cellOf(thing), sprite, name: text.name(kind, id), lines };
}

function stairsSubject(cell: Cell, { seen, text }: SubjectContext): Subject {
  const subject = plainSubject(cell, 'stairs', 'inspect-stairs', text);
  const branch = seen.branches.find((each) => sameCell(each, cell));
  if (!branch) return subject;

  const name = text.say('branch-to', { dungeon: text.name('dungeons', branch.dungeon) });
  return { ...subject, name, lines: [...branchLines(branch, text), ...subject.lines] };
}

/** The nearest of each kind of tile in sight. */
function tileSubjects({ seen: { map, hero }, content, text }: SubjectContext): Subject[] {
  const byName = new Map<string, Subject>();

  const away = (index: number) => distanceSquared(cellAt(map, index), hero);

  for (const index of map.visible.toSorted((a, b) => away(a) - away(b))) {
    for (const { id, sprite, terrain, look } of LAYERS.flatMap(
      (layer) => content.tiles.find(map[layer][index] ?? '') ?? [],
    )) {
      const name = text.name('tiles', id);
      if (byName.has(name)) continue;

      const picture = sprite ?? TILE_SPRITES[terrain ?? look ?? 'smoke'];
      byName.set(name, {
        at: cellAt(map, index),
        sprite: picture,
        name,
        lines: [text.description('tiles', id)],
      });
    }
  }
  return [...byName.values()];
}

/** Everything in sight: enemies from the nearest, then the hero, then what lies about. */
export function subjectsInSight(context: SubjectContext): Subject[] {
  const { seen, text } = context;
  const inSight = (cell: Cell) => seen.map.fog[indexOf(seen.map, cell)] === Fog.VISIBLE;
  const nearestFirst = (a: Cell, b: Cell) => distanceSquared(a, seen.hero) - distanceSquared(b, seen.hero);

  return [
    ...seen.enemies.toSorted(nearestFirst).map((enemy) => enemySubject(enemy, context)),
    heroSubject(context),
    ...seen.allies.map((ally) => ({
      ...enemySubject(ally, context),
      intent: text.say('inspect-intent-ally'),
    })),
    ...seen.things
      .filter(inSight)
      .toSorted(nearestFirst)
      .map((thing) => thingSubject(thing, context)),
    ...stairsIn(seen)
      .filter(inSight)
      .map((cell) => stairsSubject(cell, context)),
    ...tileSubjects(context),
  ];
}
