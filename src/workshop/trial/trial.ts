import { Catalogue } from '../../content/catalogue.ts';
import type { Content } from '../../content/content.ts';
import { dungeonSchema } from '../../content/schemas/dungeons.ts';
import { gridFromRows } from '../../core/grid.ts';
import { bareFloor, buildFromPlan } from '../../game/floor/build.ts';
import { enterFloor } from '../../game/floor/enter.ts';
import { plainStart } from '../../game/start.ts';
import { TrackedRun } from '../../records/tracked-run.ts';
import { planAround, settingFor } from './room-trial.ts';

interface Fight {
  monster: string;
  count: number;
  /** Lends the arena its look, rules and difficulty. */
  setting?: string | undefined;
}

interface Descent {
  dungeon: string;
  floor: number;
}

export type TrialPlan = (Fight | Descent | { room: string }) & { hero?: string | undefined };

export interface Trial {
  content: Content;
  tracked: TrackedRun;
}

/** Room to dodge in, and pillars to break a line of sight. */
const HALL = [
  '#############',
  '#...........#',
  '#..#.....#..#',
  '#...........#',
  '#...........#',
  '#...........#',
  '#..#.....#..#',
  '#...........#',
  '#############',
];
const HERO_AT = { x: 3, y: 4 };
const FOES_AT = { x: 8, y: 4 };
const STAIRS_AT = { x: 1, y: 1 };

/** Ids are trimmed as they load, so no pack can have this one. */
const ARENA_ID = ' arena';

/** A test run of the ordinary game. `arenaName` is what the HUD calls the place of a fight. */
export function beginTrial(content: Content, plan: TrialPlan, seed: string, arenaName: string): Trial {
  if ('monster' in plan) return beginFight(withArena(content, plan, arenaName), plan, seed);
  return 'room' in plan ? beginRoom(content, plan.room, plan.hero, seed) : beginDescent(content, plan, seed);
}

function beginRoom(content: Content, id: string, hero: string | undefined, seed: string): Trial {
  const room = content.rooms.get(id);
  const { dungeon, floor, design } = settingFor(content, room);
  const trial = beginDescent(content, { dungeon, floor, hero }, seed);
  const { game } = trial.tracked;
  const order = { number: floor, mazeNumber: game.run.floor.mazeNumber + 1, tick: game.run.tick };

  enterFloor(game, buildFromPlan(planAround(room, design, seed), order));
  return trial;
}

function beginDescent(content: Content, { dungeon, hero, floor }: Descent & TrialPlan, seed: string): Trial {
  const tracked = TrackedRun.begin(content, plainStart(content, { dungeon, hero, seed }));

  tracked.advance({ type: 'test', ...(floor > 1 ? { action: 'floor', floor } : { action: 'begin' }) });
  return { content, tracked };
}

function beginFight(content: Content, { monster, count, hero }: Fight & TrialPlan, seed: string): Trial {
  const tracked = TrackedRun.begin(content, plainStart(content, { dungeon: ARENA_ID, hero, seed }));
  const floor = bareFloor({ grid: gridFromRows(HALL), start: HERO_AT, exit: STAIRS_AT }, seed);

  enterFloor(tracked.game, { floor, guards: [], notices: [] });
  tracked.advance({ type: 'face', direction: 'east' });
  for (let foe = 0; foe < count; foe++)
    tracked.advance({ type: 'test', action: 'spawn', monster, at: FOES_AT });

  return { content, tracked };
}

function withArena(content: Content, { setting }: Fight, name: string): Content {
  const { tileset, biome, rules, difficulty } = content.dungeons.find(setting ?? '') ?? {};
  const arena = dungeonSchema.parse({ id: ARENA_ID, name, floors: 1, tileset, biome, rules, difficulty });

  return { ...content, dungeons: new Catalogue('dungeons', [...content.dungeons.all, arena]) };
}
