/** @module-tag slow */
import { expect, it } from 'vitest';
import { commandOf } from '../src/balance/bot-run.ts';
import { ticksIn } from '../src/core/ticks.ts';
import { STATE_NAMES, stateNames } from '../src/game/enemy-state.ts';
import { BOTS } from '../src/pilot/bots/index.ts';
import { shipped } from './support/content.ts';
import { stage, stageContent } from './support/stage.ts';

/** Each node gets a name of its own, which then shows in the branch of any enemy that goes through it. */
const nodeNames = [];

function named(node, name) {
  nodeNames.push(name);
  return {
    ...node,
    name,
    ...(node.first && { first: node.first.map((child, at) => named(child, `${name}.${at}`)) }),
  };
}

/** The shipped monsters do not use every pairing of behaviour and archetype, so these stand in. */
const PAIRINGS = ['Patrol', 'Aggressive', 'Defensive'].flatMap((behavior) =>
  Object.entries({ Melee: 'shield_knight', Ranged: 'skeleton_archer', Caster: 'necromancer' }).map(
    ([archetype, model]) => ({
      id: `${behavior}_${archetype}`.toLowerCase(),
      extends: model,
      ai: { behavior },
      ...(archetype === 'Melee' && { skills: ['shield_bash', 'kindle'] }),
    }),
  ),
);

const content = await stageContent({
  'monsters.json': PAIRINGS,
  // In a pack of version 1.0, a tree that was shipped later would be the pack's own, and no monster would use it.
  'behaviors.json': {
    version: '1.1',
    behaviors: shipped.behaviors.all.map(({ id, root }) => ({ id, root: named(root, id) })),
  },
});

const ARENA = `
  ###################
  #@........#.......#
  #.#####.#.#.#...#.#
  #.....#.#.....a...#
  #####.#.###.#...#.#
  #.....#...#....b..#
  #.#######.#####.###
  #.................#
  ###################`;

/** A boss needs the room that it has in a dungeon. */
const HALL = `
  ###################
  #@................#
  #.#######.........#
  #.......#.........#
  #######.#.........#
  #.......#....a....#
  #.#######.........#
  #.#######.........#
  #.#######.........#
  #.................#
  ###################`;

/** Two bots take turns of this length, which makes a hero who hits and runs. */
const SHIFT = ticksIn(6);

const MOST_ROUNDS = 16;

const used = { skills: new Set(), flags: new Set(), nodes: new Set(), slain: new Set() };

/** The stage checks the invariants, and so every enemy's state, at every tick. */
function fight(monster, botNames, { hero = {}, relics = [], seconds = 120, wounds = 0, seed = 0 } = {}) {
  const boss = shipped.dungeons.all.some((dungeon) => dungeon.boss === monster);
  const role = (...patrol) => ({ monster, boss, alert: false, patrol: patrol.map(([x, y]) => ({ x, y })) });
  const scene = stage(boss ? HALL : ARENA, {
    content,
    seed,
    relics,
    hero: { health: 99_999, maxHealth: 99_999, ...hero },
    a: boss ? role([13, 5]) : role([14, 3], [9, 1]),
    b: role([15, 5], [9, 7]),
  });
  const bots = botNames.split(' and ').map((name) => BOTS[name](content, `${monster}/${seed}`));
  for (let wound = 0; wound < wounds; wound++)
    scene.tick({ type: 'test', action: 'health', enemy: scene.enemies.a.id });

  while (scene.run.tick < ticksIn(seconds) && scene.run.floor.enemies.length > 0) {
    const bot = bots[Math.floor(scene.run.tick / SHIFT) % bots.length];
    scene.tick(commandOf(bot, scene.game));

    for (const enemy of scene.run.floor.enemies) {
      for (const flag of stateNames(enemy)) used.flags.add(flag);
      for (const node of enemy.mind.branch) used.nodes.add(node);
    }
  }

  for (const { skill } of scene.all('skillLanded')) used.skills.add(skill);
  // A relic's lightning leaps to its target, and lands on no cells.
  for (const { cause } of scene.all('damaged')) if (cause.kind === 'skill') used.skills.add(cause.id);
  for (const { who } of scene.all('died')) used.slain.add(who.monster);
}

const missing = (all, seen) => all.filter((one) => !seen.has(one));
const idsOf = (entries) => entries.map(({ id }) => id);

it('bots fight every monster and boss, and every skill, flag and tree node comes into use', () => {
  const monsters = idsOf([...shipped.monsters.all, ...PAIRINGS]);

  for (const monster of monsters) fight(monster, 'careful', { seconds: 300 });
  for (const { id, pp } of shipped.skills.all.filter((skill) => skill.boon)) {
    fight('goblin_scout', 'random', {
      hero: { skills: Array.from({ length: 4 }, () => ({ id, pp })) },
      seconds: 15,
    });
  }
  for (const { id } of shipped.items.all) {
    for (const type of ['item', 'throw']) {
      const scene = stage('#@..a#', { hero: { bag: [{ id, count: 1 }] } });
      scene.tick({ type, item: id, direction: 'east' });
      for (const { skill } of scene.all('skillLanded')) used.skills.add(skill);
    }
  }
  for (const { id } of shipped.families.all) {
    const relics = idsOf(shipped.relics.all.filter(({ family, boon }) => boon && family === id));
    for (const bots of ['careful', 'brawler and random'])
      fight('skeleton_warrior', bots, { relics, hero: { attack: 1 }, seconds: 60 });
  }

  const unused = () => ({
    monsters: missing(monsters, used.slain),
    skills: missing(idsOf(shipped.skills.all), used.skills),
    flags: missing(STATE_NAMES, used.flags),
    nodes: missing(nodeNames, used.nodes),
  });

  // A feeble hero lets a fight go on until the monster has shown all it has, whole or wounded.
  for (let seed = 0; seed < MOST_ROUNDS && Object.values(unused()).flat().length > 0; seed++) {
    for (const monster of monsters) {
      fight(monster, 'brawler and random', { hero: { attack: 1 }, seconds: 60, wounds: seed % 4, seed });
    }
  }

  expect(unused()).toEqual({ monsters: [], skills: [], flags: [], nodes: [] });
});
