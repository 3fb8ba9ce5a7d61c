import { openWays } from '../../world/areas.ts';
import { settleDormancy } from '../director/dormancy.ts';
import { postGuards } from '../director/guards.ts';
import { spawnEnemy } from '../director/spawn.ts';
import { emit, type Game } from '../game.ts';
import { stockPedestals } from '../hero/pedestals.ts';
import { fireRelics } from '../hero/relics.ts';
import { type BuiltFloor, buildFloor } from './build.ts';
import { cacheFor } from './cache.ts';
import { routeDownTo } from './course.ts';
import { nearestFree } from './ground.ts';
import { look } from './sight.ts';

export function goToFloor(game: Game, number: number): void {
  const { content, run } = game;
  const mazeNumber = run.floor.mazeNumber + 1;

  run.route = routeDownTo(content, run, number);
  enterFloor(
    game,
    buildFloor({ content, start: run.start, route: run.route, number, mazeNumber, tick: run.tick }),
  );
}

export function enterFloor(game: Game, { floor, guards, notices }: BuiltFloor): void {
  const { run } = game;
  const { hero } = run;

  run.floor = floor;
  run.prompt = null;
  game.cache = cacheFor(game.content, run);

  hero.x = floor.start.x;
  hero.y = floor.start.y;
  hero.facing = openWays(game.cache.grid, hero)[0] ?? hero.facing;
  hero.motion = null;
  hero.windUp = null;
  hero.busyUntil = run.tick;
  hero.heldUntil = run.tick;

  emit(game, { type: 'mazeGenerated', floor: floor.number, notices });
  stockPedestals(game);
  look(game);
  postGuards(game, guards);

  const sleepers = floor.enemies;
  const { boss } = game.cache.design;
  const post = boss && nearestFree(game, floor.exit);
  if (boss && post) spawnEnemy(game, { monster: boss, at: post, origin: 'boss', rewards: true });
  // Only now, so that the guards who wake leave the boss its place among the bodies.
  settleDormancy(game, sleepers);
  fireRelics(game, 'arrive');
  // Some of them carry lights.
  if (game.cache.sightIsStale) look(game);
}
