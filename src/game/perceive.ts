import type { Cell } from '../core/cell.ts';
import { markOf } from './actions/action.ts';
import { heroPace } from './actions/walking.ts';
import { heroClassOf, monsterOf, shieldOf } from './actors/actor.ts';
import { ticksFor } from './actors/timing.ts';
import { isDisguised, isInEarshot, watchedCells } from './ai/senses.ts';
import { isOffGuard } from './combat/attack.ts';
import { huntGauge } from './director/gauge.ts';
import { flameLean } from './floor/flame.ts';
import { stepsFromHero } from './floor/ground.ts';
import { heroSees, sightRange } from './floor/sight.ts';
import { knownStairs, lastFloor, stairsAreSealed } from './floor/stairs.ts';
import type { Game } from './game.ts';
import { bagSize, hasRoomFor } from './hero/bag.ts';
import { redrawsLeft } from './hero/boons.ts';
import { nextLevel } from './hero/rewards.ts';
import { flashCharge } from './light/lantern.ts';
import { isLit, lanternRange } from './light/light.ts';
import type { Mark, Perception, Prompt, Ripple, SeenEnemy, SeenHero, Thing } from './perception.ts';
import { canPay } from './queries/prices.ts';
import type { Creature } from './run.ts';
import { burstMarks } from './tiles/bursts.ts';
import { sparkBeat } from './tiles/tick.ts';
import { armourOf } from './traits/armour.ts';

/** What the player can know, and so all that the view may draw and a bot may use. */
export function perceive(game: Game): Perception {
  const { tick, outcome, tested, start, floor, route } = game.run;
  const [stairs] = knownStairs(game);
  const { map, design } = game.cache;
  const enemies: SeenEnemy[] = [];
  const ripples: Ripple[] = [];
  const lures: Thing[] = [];

  for (const enemy of floor.enemies) {
    const { id, x, y } = enemy;

    if (heroSees(game, enemy)) enemies.push(describeEnemy(game, enemy, (cell) => map.isExplored(cell)));
    else if (isDisguised(game, enemy)) lures.push({ x, y, kind: 'chest' });
    else if (isInEarshot(game, enemy))
      ripples.push({ id, x, y, facing: enemy.facing, steps: stepsFromHero(game, enemy) });
  }

  return {
    tick,
    outcome,
    tested,
    dungeon: start.dungeon,
    floor: floor.number,
    floors: lastFloor(game),
    tier: start.tier ?? 0,
    branch: route[floor.number - 1] ?? null,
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
    things: floor.things.concat(lures).filter((thing) => map.isExplored(thing)),
    stairs: stairs ? { x: stairs.x, y: stairs.y, sealed: stairsAreSealed(floor) } : null,
    branches: stairs ? floor.branches : [],
    flame: flameLean(game),
    beat: sparkBeat(game),
    hunt: huntGauge(game),
    prompt: describePrompt(game),
  };
}

function describePrompt(game: Game): Prompt | null {
  const { content, run } = game;
  const { prompt, hero } = run;

  if (prompt?.kind === 'ware') {
    const affordable = prompt.price <= hero.gold && hasRoomFor(game, prompt.item);
    return { ...prompt, options: [{ affordable }, { affordable: true }] };
  }
  if (prompt?.kind === 'pedestal') {
    const takings = prompt.relics.map(() => ({ affordable: prompt.price <= hero.gold }));
    return { ...prompt, options: [...takings, { affordable: true }] };
  }
  if (prompt?.kind !== 'event') return prompt;

  const { choices } = content.events.get(prompt.event);
  return { ...prompt, options: choices.map((choice) => ({ affordable: canPay(choice, hero) })) };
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
    lit: isLit(game, enemy),
    elite: enemy.elite,
    carriesKey: enemy.carries === 'key',
    offGuard: isOffGuard(game, enemy),
    monster: monsterOf(game, enemy),
    shield: shieldOf(enemy),
    awareness: enemy.mind.awareness,
    phase: enemy.stateData.phase,
    armour: armourOf(game, enemy),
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
    resting: run.hero.resting,
    redraws: redrawsLeft(game),
    bagSize: bagSize(game),
    shuttered,
    lit: isLit(game, run.hero),
    lantern: lanternRange(game),
    flash: flashCharge(game),
    heldUntil: run.hero.heldUntil,
    attackReadyAt: readyAt.attack ?? 0,
    vaultReadyAt: readyAt.vault ?? 0,
    shoveReadyAt: readyAt.shove ?? 0,
    shutterReadyAt: readyAt.shutter ?? 0,
    keys: run.floor.keys,
    nextLevel: nextLevel(game),
    strikePower: heroClassOf(game).strikePower,
    skills: run.hero.skills.map(({ id, pp }) => ({ skill: content.skills.get(id), pp })),
    bag: run.hero.bag.map(({ id, count }) => ({ item: content.items.get(id), count })),
    sight: sightRange(game),
    stepTicks: ticksFor(game, run.hero, 1 / heroPace(game)),
  };
}

/**
 * A mark shows as soon as it reaches a cell that the hero knows, even if whoever made it is out of sight. An attack
 * then shows whole, or the hero could flee round a corner into a part that had never been shown.
 */
export function marksInSight(game: Game): Mark[] {
  const { map } = game.cache;
  const marks: Mark[] = [];

  const show = (mark: Mark | undefined) => {
    if (!mark?.cells.some((cell) => map.isExplored(cell))) return;

    if (mark.kind !== 'attack') mark.cells = mark.cells.filter((cell) => map.isExplored(cell));
    marks.push(mark);
  };

  const { hero, floor } = game.run;
  show(markOf(game, hero));
  for (const ally of floor.allies) show(markOf(game, ally));
  for (const enemy of floor.enemies) if (enemy.windUp) show(markOf(game, enemy));
  for (const mark of burstMarks(game)) show(mark);
  return marks;
}
