// Each fixture was written by a release. One named for a moment, such as `version-1-lunge`, was saved in the middle of it.
import { beforeAll, describe, expect, it } from 'vitest';
import { SHORTEST_MARK } from '../../src/game/actions/attacking.ts';
import { invariantProblems } from '../../src/game/invariants.ts';
import { perceive } from '../../src/game/perceive.ts';
import { beginPlayerRun } from '../../src/records/player-run.ts';
import { payOut } from '../../src/records/progress/payout.ts';
import { newProfile } from '../../src/records/progress/profile.ts';
import { readSave } from '../../src/records/saves/save-file.ts';
import { restoreRun } from '../../src/records/saves/saved-run.ts';
import { shipped } from '../support/content.ts';
import { playUntil } from '../support/player-runs.ts';
import { constantFields, missingFields } from './fields.ts';
import { SAVE_FIXTURES, saveFixture } from './saves.ts';

/** How a save holds a cell that the hero has been near, and not seen. */
const FELT = 2;
const SAMPLE_TICKS = 40;
const SAMPLED_TICKS = 6000;

function open(name) {
  const text = saveFixture(name);
  const { save, fault } = readSave(text);
  expect(fault).toBeUndefined();

  const playerRun = restoreRun(shipped, save.run);
  expect(playerRun.why && playerRun).toBeUndefined();
  return { stored: JSON.parse(text).save, save, playerRun };
}

/** Snapshots of today's runs, from the first minutes of every dungeon. */
function* freshSnapshots() {
  for (const { id } of shipped.dungeons.all) {
    const playerRun = beginPlayerRun(shipped, newProfile(), { dungeon: id, seed: `fresh ${id}` });
    const snapshots = [];

    playUntil(playerRun, ({ tick, prompt }) => {
      if (prompt || tick >= snapshots.length * SAMPLE_TICKS) snapshots.push(playerRun.tracked.snapshot());
      return tick > SAMPLED_TICKS;
    });
    yield* snapshots;
  }
}

function numbersIn(value): number[] {
  if (typeof value === 'number') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

describe.each(SAVE_FIXTURES)('the save %s', { tags: 'slow' }, (name) => {
  it('keeps its profile whole, and goes on from the same cell with its health, bag, fog and enemies', () => {
    const { stored, save, playerRun } = open(name);
    const { hero, floor, tick, prompt } = stored.run.playthrough.run;
    const seen = perceive(playerRun.tracked.game);
    const bodyOf = ({ id, monster, x, y, health }) => ({ id, monster, x, y, health });
    const isStillKnown = (was, index) =>
      seen.map.fog[index] || (was === FELT && seen.map.felt[index] !== undefined);

    expect(save.profile).toMatchObject(stored.profile);
    expect(seen).toMatchObject({ tick, floor: floor.number, prompt });
    expect(seen.hero).toMatchObject({ x: hero.x, y: hero.y, health: hero.health, gold: hero.gold });
    expect(seen.hero.bag.map(({ item, count }) => ({ id: item.id, count }))).toEqual(hero.bag);
    expect(floor.explored.filter((was, index) => was && !isStillKnown(was, index))).toEqual([]);
    expect(playerRun.tracked.game.run.floor.enemies.map(bodyOf)).toEqual(floor.enemies.map(bodyOf));
    expect(invariantProblems(playerRun.tracked.game)).toEqual([]);
  });

  it('plays to its end, and is paid unless it is practice', () => {
    const { save, playerRun } = open(name);
    const { game } = playerRun.tracked;
    const earns = !playerRun.practice || playerRun.daily;

    // The careful bot can outlast any test in a dungeon with no end.
    const { endless } = shipped.dungeons.get(game.run.start.dungeon);
    playUntil(playerRun, undefined, undefined, endless ? 'brawler' : 'careful');
    expect(numbersIn(game.run).filter(Number.isNaN)).toEqual([]);
    expect(payOut(save.profile, playerRun, 0).profile.history).toHaveLength(
      save.profile.history.length + (earns ? 1 : 0),
    );
  });
});

describe('what was under way in a save of release 0.1.0', () => {
  const gameAt = (moment) => open(`version-1-${moment}.json.gz`).playerRun.tracked;

  it.each([
    ['lunge', ({ cause, type }) => type === 'unharmed' || cause?.kind === 'blow'],
    ['cast', ({ type, who }) => type === 'skillLanded' && who.id !== 0],
    ['teleport', ({ type, kind }) => type === 'moved' && kind === 'jump'],
  ])('lands: a %s', (moment, isLanding) => {
    const tracked = gameAt(moment);
    const { run } = JSON.parse(saveFixture(`version-1-${moment}.json.gz`)).save.run.playthrough;
    const dueAt = [run.hero, ...run.floor.enemies].map(
      ({ lunge, casting, stateData }) =>
        // A blow under way is marked afresh.
        (lunge && run.tick + SHORTEST_MARK) ?? casting?.landsAt ?? stateData?.slots.teleporter?.jumpsAt ?? 0,
    );
    const events = Array.from({ length: Math.max(...dueAt) - run.tick + 1 }, () => tracked.advance()).flat();

    expect(events.some(isLanding)).toBe(true);
  });

  it("ends: a boss's change of phase", () => {
    const tracked = gameAt('phase-change');
    const boss = tracked.game.run.floor.enemies.find((enemy) => enemy.boss);
    const isChanging = () => (boss.stateFlags & 0x40) !== 0;

    expect(isChanging()).toBe(true);
    for (let ticks = 0; ticks < 600 && isChanging(); ticks++) tracked.advance();
    expect([isChanging(), boss.stateData.phase]).toEqual([false, 1]);
  });
});

describe('a migrated run', () => {
  let today: Map<string, string[]>;
  beforeAll(() => {
    today = constantFields(freshSnapshots());
  });

  // A field that runs have gained needs a migration, even where its absence happens not to crash.
  it.each(SAVE_FIXTURES)("has every field of today's runs: %s", (name) => {
    expect(missingFields(today, readSave(saveFixture(name)).save.run.playthrough)).toEqual([]);
  });

  it('is found out when one enemy lacks a field', () => {
    const { playthrough } = readSave(saveFixture('version-1-lunge.json.gz')).save.run;
    delete playthrough.run.floor.enemies.at(-1).facing;

    expect(missingFields(today, playthrough)).toEqual([expect.stringMatching(/enemies\[].*\.facing$/)]);
  });
});
