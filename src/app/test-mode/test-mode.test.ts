import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { isAdjacent, sameCell } from '../../core/cell.ts';
import { hashOf } from '../../core/hash.ts';
import { plainStart } from '../../game/start.ts';
import { TrackedRun } from '../../records/tracked-run.ts';
import { Play } from '../play/play.ts';
import { CostMeter } from './cost-meter.ts';
import { TestMode } from './test-mode.ts';

const START = plainStart(shipped, { dungeon: 'classic_maze', seed: 'test mode' });

function open(...monsters) {
  const tracked = TrackedRun.begin(shipped, START);
  const play = new Play(tracked, shipped, {
    settings: () => ({ clock: 'realtime', gameSpeed: 1 }),
    isCovered: () => false,
    isLoading: () => false,
    onEvents: (events) => mode.hear(events),
  });
  const mode = new TestMode(play, tracked.game);

  for (const monster of monsters) mode.act({ action: 'spawn', monster });
  return { tracked, play, mode };
}

it('does everything by commands, so that the run replays', () => {
  const { tracked, play, mode } = open('candle_king');
  mode.cycle(1);
  for (const action of ['shield', 'phase', 'health']) mode.actOnSelected(action);
  mode.tickOnce();
  play.frame(0.1);
  mode.act({ action: 'floor', floor: 1, seed: 'another' });

  const twin = TrackedRun.begin(shipped, START);
  while (twin.game.run.tick < tracked.game.run.tick) {
    twin.advance(tracked.commands.find(({ tick }) => tick === twin.game.run.tick)?.command);
  }
  expect(tracked.commands).toHaveLength(5);
  expect(hashOf(twin.game.run)).toBe(hashOf(tracked.game.run));
});

it('passes one tick, and does on it what the hero was asked', () => {
  const { play, mode } = open();
  play.press('shutter');
  mode.tickOnce();

  expect(play.seen).toMatchObject({ tick: 1, hero: { shuttered: true } });
  expect(mode.paused.value).toBe(true);
});

it('cycles both ways round, and lets go of an enemy that is gone', () => {
  const { mode } = open('wisp', 'wisp', 'wisp');
  mode.select(1);
  const visited = [1, 1, 1, -1].map((by) => {
    mode.cycle(by);
    return mode.selected.value;
  });

  expect(visited).toEqual([2, 3, 1, 3]);
  mode.actOnSelected('slay');
  expect(mode.selected.value).toBeNull();
});

it('selects by a click on an enemy, and not by one beside it', () => {
  const { mode } = open('wisp');
  const [{ x, y, id }] = mode.report.value.enemies;

  expect(mode.selectAt({ x: x + 1, y })).toBe(false);
  expect([mode.selectAt({ x: x + 0.4, y: y - 0.4 }), mode.selected.value]).toEqual([true, id]);
});

it('traces each patrol cell by cell, and surveys a new maze afresh', () => {
  const { mode } = open();
  const before = mode.overlayData.survey;
  mode.act({ action: 'floor', floor: 1, seed: 'another' });
  const { patrols } = mode.overlayData.survey;

  expect(patrols).not.toEqual(before.patrols);
  for (const { way, stops } of patrols) {
    const leaps = way
      .slice(1)
      .filter((cell, last) => !isAdjacent(cell, way[last]) && !sameCell(cell, way[last]));
    expect([way[0], way.at(-1), leaps]).toEqual([stops[0], stops[0], []]);
  }
});

it('gives the mean cost of a frame and of a tick', () => {
  const meter = new CostMeter();
  meter.add({ seconds: 0.25, ticks: 3, rulesMs: 1, drawingMs: 4 });
  meter.add({ seconds: 0.25, ticks: 1, rulesMs: 1, drawingMs: 2 });

  expect(meter.cost.value).toEqual({ framesPerSecond: 4, frameMs: 4, tickMs: 0.5 });
});
