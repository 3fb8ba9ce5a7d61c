import type { Catalogues, PackInfo } from '../content/content.ts';
import type { Dungeon } from '../content/schemas/dungeons.ts';
import type { HeroClass } from '../content/schemas/heroes.ts';
import type { Unlock } from '../content/schemas/unlock.ts';
import { highestTier } from '../content/twisting.ts';
import { normaliseSeed, type Seed } from '../core/random.ts';
import { ACTIONS } from './actions/table.ts';
import { HERO_ID } from './actors/actor.ts';
import { applyEffects } from './effects/effect.ts';
import { EFFECTS } from './effects/table.ts';
import { buildFloor } from './floor/build.ts';
import { cacheFor } from './floor/cache.ts';
import { routeDownTo } from './floor/course.ts';
import { enterFloor } from './floor/enter.ts';
import { look } from './floor/sight.ts';
import type { Game } from './game.ts';
import type { Boon } from './perception.ts';
import { Build } from './queries/builds.ts';
import type { Hero, Run, Start } from './run.ts';
import { TRAITS } from './traits/table.ts';
import { shedLostTraits } from './traits/trait.ts';

const MECHANICS = { actions: ACTIONS, effects: EFFECTS, traits: TRAITS };

/** The events of the first moment wait in the game, for `takeEvents` or the first step. */
export function startRun(content: Catalogues, start: Start): Game {
  const route = routeDownTo(content, { start, route: [] }, 1);
  const built = buildFloor({ content, start, route, number: 1, mazeNumber: 1, tick: 0 });
  const hero = newHero(content, content.heroes.get(start.hero));
  const game = gameOf(content, {
    start,
    tick: 0,
    outcome: 'playing',
    tested: false,
    hero: { ...hero, ...built.floor.start },
    floor: built.floor,
    route,
    prompt: null,
    lastEnemyId: HERO_ID,
  });

  applyUpgrades(game);
  // A relic among them calls its ally as the floor is entered.
  built.floor.allies = [];
  // Upgrades are how the hero sets out, not something that happens in the dungeon.
  game.events = [];
  enterFloor(game, built);
  return game;
}

/** Takes `run` over and changes it in place from here on. */
export function resumeRun(content: Catalogues, run: Run): Game {
  const game = gameOf(content, run);

  for (const creature of [...run.floor.enemies, ...run.floor.allies]) shedLostTraits(game, creature);
  look(game);
  game.events = [];
  return game;
}

/** A new player's start: no upgrades, and only the boons that need no unlocking. */
export function plainStart(
  content: Catalogues & { packs?: readonly PackInfo[] },
  choice: { dungeon: string; seed: Seed; hero?: string; tier?: number },
): Start {
  const heroes = content.heroes.all;
  const firstHero = heroes.find((hero) => isOpen(hero.unlock)) ?? heroes[0];
  const dungeon = content.dungeons.get(choice.dungeon);
  const { tier = 0 } = choice;
  const problem = tierProblem(dungeon, tier);
  if (problem) throw new RangeError(problem);

  return {
    dungeon: dungeon.id,
    seed: normaliseSeed(choice.seed),
    hero: content.heroes.get(choice.hero ?? firstHero?.id ?? '').id,
    upgrades: {},
    boons: boonsWhere(content, isOpen),
    packs: content.packs?.map((pack) => pack.id) ?? [],
    ...(tier > 0 && { tier }),
  };
}

export function tierProblem(dungeon: Dungeon, tier: number): string | undefined {
  const highest = highestTier(dungeon);
  if (Number.isInteger(tier) && tier >= 0 && tier <= highest) return undefined;

  return highest === 0
    ? `The dungeon "${dungeon.id}" has no tiers.`
    : `The dungeon "${dungeon.id}" has no tier ${tier}. Give a whole number from 0 to ${highest}.`;
}

/** The skills and relics that stairs can offer to a player for whom `isUnlocked` holds. */
export function boonsWhere(content: Catalogues, isUnlocked: (unlock: Unlock) => boolean): Boon[] {
  const offered = (kind: Boon['kind'], entries: readonly { id: string; boon: boolean; unlock: Unlock }[]) =>
    entries.filter((entry) => entry.boon && isUnlocked(entry.unlock)).map(({ id }) => ({ kind, id }));

  return [...offered('skill', content.skills.all), ...offered('relic', content.relics.all)];
}

function isOpen({ clears, dungeon, achievement }: Unlock): boolean {
  return !clears && !dungeon && !achievement;
}

function gameOf(content: Catalogues, run: Run): Game {
  return {
    run,
    content,
    mechanics: MECHANICS,
    firing: new Set(),
    build: new Build(),
    cache: cacheFor(content, run),
    events: [],
  };
}

function newHero(content: Catalogues, heroClass: HeroClass): Hero {
  const { maxHealth, attack, defense, items } = heroClass;

  return {
    id: HERO_ID,
    faction: 'hero',
    x: 0,
    y: 0,
    facing: 'south',
    health: maxHealth,
    maxHealth,
    attack,
    defense,
    statuses: [],
    motion: null,
    windUp: null,
    busyUntil: 0,
    heldUntil: 0,
    readyAt: {},
    shield: 0,
    level: 1,
    experience: 0,
    gold: 0,
    skills: heroClass.skills.map((id) => ({ id, pp: content.skills.get(id).pp })),
    bag: [...new Set(items)].map((id) => ({ id, count: items.filter((item) => item === id).length })),
    relics: [...heroClass.relics],
    resting: [],
    redrawn: 0,
    revived: false,
    shuttered: false,
  };
}

function applyUpgrades(game: Game): void {
  const { hero, start } = game.run;

  for (const { id, effects } of game.content.upgrades.all) {
    for (let rank = 0; rank < (start.upgrades[id] ?? 0); rank++) {
      applyEffects(game, effects, { user: hero, target: hero, cause: { kind: 'upgrade', id } });
    }
  }
}
