import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { isFight } from '../../content/schemas/rooms.ts';
import { invariantProblems } from '../../game/invariants.ts';
import { beginTrial } from './trial.ts';

it.each(shipped.monsters.all.map(({ id }) => id))('puts two of %s in the arena, as a test run', (monster) => {
  const { tracked } = beginTrial(shipped, { monster, count: 2 }, 'abc', 'Arena');
  const { run } = tracked.game;
  const bodies = 1 + (shipped.monsters.get(monster).traits.swarm?.companions ?? 0);
  expect(run.floor.enemies.filter((enemy) => enemy.monster === monster)).toHaveLength(2 * bodies);

  for (let tick = 0; tick < 120; tick++) tracked.advance();
  expect([run.tested, invariantProblems(tracked.game)]).toEqual([true, []]);
});

it("scales a monster by its setting's difficulty", () => {
  const plan = { monster: 'goblin_scout', count: 1, setting: 'old_crypt' };
  const [goblin] = beginTrial(shipped, plan, 'abc', 'Arena').tracked.game.run.floor.enemies;
  const { difficulty } = shipped.dungeons.get('old_crypt');

  expect(goblin.maxHealth).toBe(
    Math.round(shipped.monsters.get('goblin_scout').stats.maxHealth * difficulty),
  );
});

it.each([1, 3])('starts a locked dungeon on floor %i, as a test run', (floor) => {
  const { run } = beginTrial(shipped, { dungeon: 'old_crypt', floor }, 'abc', 'Arena').tracked.game;
  expect([run.floor.number, run.tested]).toEqual([floor, true]);
});

it.each(shipped.rooms.all.map(({ id }) => id))('walks into the room %s, as a test run', (room) => {
  const { tracked } = beginTrial(shipped, { room }, 'abc', 'Arena');
  const { run } = tracked.game;
  expect(run.floor.rooms.map(({ id }) => id)).toEqual([room]);
  expect(run.floor.enemies.length > 0).toBe(isFight(shipped.rooms.get(room)));

  for (let tick = 0; tick < 30; tick++) tracked.advance();
  expect([run.tested, invariantProblems(tracked.game)]).toEqual([true, []]);
});
