import type { Cell } from '../core/cell.ts';
import { markOf } from './actions/action.ts';
import { heroPace } from './actions/walking.ts';
import { heroClassOf, monsterOf, shieldOf } from './actors/actor.ts';
import { ticksFor } from './actors/timing.ts';
import { isInEarshot, watchedCells } from './ai/senses.ts';
import { flameLean } from './floor/flame.ts';
import { stepsFromHero } from './floor/ground.ts';
import { heroSees, sightRange } from './floor/sight.ts';
import { lastFloor, stairsAreSealed } from './floor/stairs.ts';
import type { Game } from './game.ts';
import { nextLevel } from './hero/rewards.ts';
import type { Mark, Perception, Prompt, Ripple, SeenEnemy, SeenHero } from './perception.ts';
import type { Creature } from './run.ts';
import { sparkBeat } from './tiles/tick.ts';

/** What the player can know, and so all that the view may draw and a bot may use. */
export function perceive(game: Game): Perception {
  const { tick, outcome, tested, start, floor } = game.run;
  const { exit } = floor;
  const { map, design } = game.cache;
  const enemies: SeenEnemy[] = [];
  const ripples: Ripple[] = [];

  for (const enemy of floor.enemies) {
    const { id, x, y } = enemy;

    if (heroSees(game, enemy)) enemies.push(describeEnemy(game, enemy, (cell) => map.isExplored(cell)));
    else if (isInEarshot(game, enemy)) ripples.push({ id, x, y, steps: stepsFromHero(game, enemy) });
  }

  return {
    tick,
    outcome,
    tested,
    dungeon: start.dungeon,
    floor: floor.number,
    floors: lastFloor(game),
    mazeNumber: floor.mazeNumber,
    scenery: floor.seed,
    biome: design.biome.id,
    tileset: design.tileset,
    map,
    explored: map.explored,
    hero: describeHero(game),
    enemies,
    allies: floor.allies
      .filter((ally) => heroSees(game, ally))
      .map((ally) => describeEnemy(game, ally, () => true)),
    ripples,
    marks: marksInSight(game),
    things: floor.things.filter((thing) => map.isExplored(thing)),
    stairs: map.isExplored(exit) ? { x: exit.x, y: exit.y, sealed: stairsAreSealed(floor) } : null,
    flame: flameLean(game),
    beat: sparkBeat(game),
    prompt: describePrompt(game),
  };
}

function describePrompt({ run: { prompt, hero }, content }: Game): Prompt | null {
  if (prompt?.kind !== 'event') return prompt;

  const { choices } = content.events.get(prompt.event);
  return { ...prompt, options: choices.map(({ cost }) => ({ affordable: cost <= hero.gold })) };
}

// Hero and enemies show some fields alike. Each lists them itself, since a spread makes these twice as slow.

export function describeEnemy(game: Game, enemy: Creature, isKnown: (cell: Cell) => boolean): SeenEnemy {
  const { x, y, facing, health, maxHealth, attack, defense, statuses, motion, busyUntil } = enemy;
  const { id, boss, escort, dormant, stateFlags, generation, windUp } = enemy;

  return {
    id,
    x,
    y,
    facing,
    health,
    maxHealth,
    attack,
    defense,
    statuses,
    motion,
    busyUntil,
    boss,
    escort,
    dormant,
    stateFlags,
    generation,
    lunge: windUp?.deed.type === 'blow' ? { startsAt: windUp.startsAt, landsAt: windUp.landsAt } : null,
    monster: monsterOf(game, enemy),
    shield: shieldOf(enemy),
    awareness: enemy.mind.awareness,
    phase: enemy.stateData.phase,
    watching: watchedCells(game, enemy).filter(isKnown),
  };
}

function describeHero(game: Game): SeenHero {
  const { content, run } = game;
  const { x, y, facing, health, maxHealth, attack, defense, statuses, motion, busyUntil } = run.hero;
  const { shield, level, experience, gold, relics, shuttered, readyAt } = run.hero;

  return {
    id: run.start.hero,
    x,
    y,
    facing,
    health,
    maxHealth,
    attack,
    defense,
    statuses,
    motion,
    busyUntil,
    shield,
    level,
    experience,
    gold,
    relics,
    shuttered,
    vaultReadyAt: readyAt.vault ?? 0,
    nextLevel: nextLevel(game),
    strikePower: heroClassOf(game).strikePower,
    skills: run.hero.skills.map(({ id, pp }) => ({ skill: content.skills.get(id), pp })),
    bag: run.hero.bag.map(({ id, count }) => ({ item: content.items.get(id), count })),
    sight: sightRange(game),
    stepTicks: ticksFor(game, run.hero, 1 / heroPace(game)),
  };
}

/** A mark shows as soon as any of its cells is in sight, even if whoever made it is not. */
function marksInSight(game: Game): Mark[] {
  const { map } = game.cache;
  const marks: Mark[] = [];

  const show = (mark: Mark | undefined) => {
    if (!mark?.cells.some((cell) => map.isVisible(cell))) return;
    marks.push({ ...mark, cells: mark.cells.filter((cell) => map.isExplored(cell)) });
  };

  const { hero, floor } = game.run;
  show(markOf(game, hero));
  for (const ally of floor.allies) show(markOf(game, ally));
  for (const enemy of floor.enemies) show(markOf(game, enemy));
  return marks;
}
