import { describe, expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { onLastStairs, playerRunAt, playUntil } from '../../test/support/player-runs.ts';
import { hashOf } from '../core/hash.ts';
import { ChartMark, emptyMetrics, measure, totalOf } from './metrics.ts';
import { TrackedRun } from './tracked-run.ts';

const hero = (x = 1) => ({ id: 0, monster: null, x, y: 1 });
const bat = { id: 1, monster: 'bat', x: 4, y: 1, seen: true };
const hit = (by, who, amount, more = {}) => ({
  type: 'damaged',
  cause: { kind: 'blow' },
  by,
  who,
  amount,
  absorbed: 0,
  ...more,
});
const walk = (...xs) => xs.map((x) => ({ type: 'moved', who: hero(x), kind: 'step' }));

function measured(...floors) {
  const metrics = emptyMetrics();

  for (const [index, events] of floors.entries()) {
    const tick = index * 100;
    const look = () => ({ floor: index + 1, tick, map: { width: 9 }, hero: hero(), explored: 0.1 });
    measure(metrics, [{ type: 'mazeGenerated' }], tick, look, shipped);
    measure(metrics, events, tick + 40, look, shipped);
  }
  return metrics;
}

describe('metrics', () => {
  it('count a step as retraced when the hero has stood there before', () => {
    const shoved = { type: 'moved', who: hero(2), kind: 'shove' };
    const [floor] = measured([...walk(2, 3, 2, 1), shoved, { type: 'moved', who: bat, kind: 'step' }]).floors;
    expect(floor).toMatchObject({ steps: 4, stepsRetraced: 2, route: [10, 11, 12, 11, 10, 11] });
  });

  it("count the hero's damage, burns and poison too, and not what enemies do to each other", () => {
    const fight = [
      hit(hero(), bat, 5, { ambush: true, absorbed: 2 }),
      hit(bat, hero(), 3),
      hit(bat, bat, 50),
      hit(null, bat, 20, { cause: { kind: 'burn' } }),
      hit(null, bat, 100, { cause: { kind: 'poison' } }),
    ];
    expect(totalOf(measured(fight))).toMatchObject({ damageDealt: 127, damageTaken: 3, ambushes: 1 });
  });

  it('add up the floors, and average their exploration', () => {
    const gold = (amount) => ({ type: 'goldChanged', amount });
    const death = { type: 'died', who: bat, by: null, cause: { kind: 'spark' } };
    const unseenDeath = { ...death, who: { ...bat, seen: false } };
    const first = [
      gold(10),
      gold(-4),
      { type: 'fogRevealed', explored: 0.5 },
      { type: 'enemySighted', who: bat },
    ];
    const total = totalOf(measured(first, [gold(1), death, unseenDeath]));
    expect(total).toMatchObject({ ticks: 140, gold: 11, explored: 0.3, encounters: 1, kills: 1 });
  });

  it('name the cause of death, unless the hero got up again', () => {
    const death = { type: 'died', who: hero(), by: bat, cause: { kind: 'blow' } };
    expect(measured([death]).death).toEqual({ cause: { kind: 'blow' }, monster: 'bat' });
    expect(measured([death, { type: 'revived' }]).death).toBeNull();
  });

  it('keep the routes of the last twelve floors only', () => {
    const { floors } = measured(...Array.from({ length: 15 }, () => walk(2)));
    expect(floors.map(({ route }) => route.length).join('')).toBe('000222222222222');
  });
});

describe('a whole run', () => {
  const playerRun = playerRunAt(shipped, 'tiny_woods', onLastStairs);
  playUntil(playerRun);
  const { metrics, game, commands, start } = playerRun.tracked;

  it("charts each floor, with a route over that floor's own ground to its stairs", () => {
    expect(metrics.floors.map(({ floor }) => floor)).toEqual([1, 2, 3, 4]);
    expect(totalOf(metrics).ticks).toBe(game.run.tick);

    for (const { chart, route, stairs, width } of metrics.floors) {
      expect(new Set(route.map((index) => chart.join('')[index]))).toEqual(new Set([ChartMark.FLOOR]));
      expect(route.at(-1)).toBe(stairs.y * width + stairs.x);
    }
  });

  it('records commands that play the same run again', () => {
    const again = TrackedRun.begin(shipped, start);

    for (const { tick, command } of commands) {
      while (again.game.run.tick < tick) again.advance();
      again.advance(command);
    }
    while (again.game.run.tick < game.run.tick) again.advance();
    expect(hashOf(again.game.run)).toBe(hashOf(game.run));
  });
});
