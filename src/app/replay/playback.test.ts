/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { playerRunAt } from '../../../test/support/player-runs.ts';
import { asFilmed, replayOf, withOneMoveChanged } from '../../../test/support/replays.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { hashOf } from '../../core/hash.ts';
import { terrainAt } from '../../pilot/ground.ts';
import { assemble } from '../../records/replays/chunks.ts';
import { Recorder } from '../../records/replays/recorder.ts';
import { firstBadTickOf } from '../../records/replays/rerun.ts';
import { TrackedRun } from '../../records/tracked-run.ts';
import { Play } from '../play/play.ts';
import { Playback } from './playback.ts';

const replay = replayOf(shipped, { dungeon: 'tiny_woods' });

function watch(playback, seconds) {
  return Array.from({ length: seconds * 8 }, () => playback.frame(1 / 8)).flat();
}

describe('a replay being watched', () => {
  it('follows the clock at its speed, and holds still when paused', () => {
    const playback = new Playback(shipped, replay);
    expect(watch(playback, 2).map(({ type }) => type)).toContain('moved');
    playback.changeSpeed(1);
    watch(playback, 2);
    playback.toggle();

    expect(watch(playback, 2)).toEqual([]);
    expect(playback.seen.tick).toBe(360);
  });

  it('seeks and jumps floors in silence, stops at the end, and starts again from there', () => {
    const playback = new Playback(shipped, replay);
    playback.skipFloors(1);
    expect(playback.frame(0)).toEqual([]);
    expect(playback.readouts.place.value.floor).toBe(2);

    playback.seek(Number.MAX_SAFE_INTEGER);
    playback.frame(0);
    expect([playback.seen.outcome, playback.playing.value]).toEqual([replay.end.outcome, false]);

    playback.toggle();
    playback.frame(0);
    expect([playback.seen.tick, playback.playing.value]).toEqual([0, true]);
  });

  it('changes to the commands once they verify, so that a doctored film is never shown as verified', () => {
    const doctored = structuredClone(replay);
    doctored.film.frames[0].state.hero.gold += 999;
    const [honest, forged] = [replay, doctored].map((each) => new Playback(shipped, each));
    for (const playback of [honest, forged]) watch(playback, 1);
    expect([forged.track.value.why, forged.seen.hero.gold]).toEqual([
      'checking',
      honest.seen.hero.gold + 999,
    ]);

    forged.verify(() => true);
    forged.frame(0);
    expect(forged.track.value.why).toBe('verified');
    expect(asFilmed(forged.seen)).toBe(asFilmed(honest.seen));
  });

  it('stays on the film, and says where, when the commands give another run', () => {
    const playback = new Playback(shipped, withOneMoveChanged(replay, 10).changed);
    playback.verify(() => true);

    expect(playback.track.value).toEqual({ why: 'mismatch', tick: 300 });
  });
});

it.each(['realtime', 'turns'])('in %s: cancel a prompt, bump a wall, auto-explore, then replay', (clock) => {
  const isLeaving = (seen, command) => command.type === 'descend' && seen.floor === 1;
  const { start, commands, game } = playerRunAt(shipped, 'tiny_woods', isLeaving).tracked;
  const tracked = TrackedRun.begin(shipped, start);
  const recorder = new Recorder(tracked, 'test');

  while (tracked.game.run.tick < game.run.tick || commands.length > 0) {
    tracked.advance(commands[0]?.tick === tracked.game.run.tick ? commands.shift().command : undefined);
  }

  const host = { settings: () => ({ clock, gameSpeed: 1 }), isCovered: () => false, isLoading: () => false };
  const play = new Play(tracked, shipped, { ...host, onEvents() {} });
  const tap = (action, seconds) => {
    play.press(action);
    play.release(action);
    for (let frame = 0; frame < seconds * 60; frame++) play.frame(1 / 60);
  };

  tap('confirm', 1);
  play.send({ type: 'choose', option: play.seen.prompt.boons.length });
  const { hero, map } = play.seen;
  const wall = DIRECTIONS.find((side) => terrainAt(map, ahead(hero, side)) === 'wall');
  tap(wall, 1);
  expect(play.seen).toMatchObject({
    floor: 2,
    hero: { x: hero.x, y: hero.y, facing: wall, relics: hero.relics },
  });
  tap('explore', 10);
  expect(tracked.metrics.floors[1].steps).toBeGreaterThan(0);

  const chunk = recorder.cut();
  const recorded = assemble(recorder.header(), [chunk]);
  expect(recorded).toMatchObject({ flaw: null, end: { hash: hashOf(tracked.game.run) } });
  expect(firstBadTickOf(shipped, recorded)).toBeNull();
});
