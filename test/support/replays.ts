import { playRun } from '../../src/balance/bot-run.ts';
import { perceive } from '../../src/game/perceive.ts';
import { LAYER_NAMES } from '../../src/records/map-layers.ts';
import { filmAfterwards } from '../../src/records/replays/afterwards.ts';
import { FilmReader } from '../../src/records/replays/film-reader.ts';
import { readReplay, writeReplay } from '../../src/records/replays/replay-file.ts';
import { withStandIns } from '../../src/records/replays/stand-ins.ts';

/** The replay of a bot's run, as it comes out of its file. */
export function replayOf(content, plan) {
  const { tracked } = playRun(content, { bot: 'careful', seed: 'replay', ...plan });
  return readReplay(writeReplay(filmAfterwards(tracked)));
}

export function projectorOf(content, { film }) {
  return new FilmReader(withStandIns(content, film.cast), film.frames);
}

/** A copy in which the first move after `tick` goes the other way, and the tick of that move. */
export function withOneMoveChanged(replay, tick) {
  const opposite = { north: 'south', south: 'north', east: 'west', west: 'east' };
  const changed = structuredClone(replay);
  const move = changed.commands.find((each) => each.tick > tick && each.command.type === 'move');

  move.command.direction = opposite[move.command.direction];
  return { changed, tick: move.tick };
}

/** What a film promises of a perception: all but an open prompt, and the order and revision of the map's lists. */
export function asFilmed({ map, explored, prompt: _prompt, enemies, ripples, ...rest }) {
  const byId = (a, b) => a.id - b.id;

  return JSON.stringify(
    {
      ...rest,
      explored: Math.round(explored * 10_000),
      enemies: enemies.toSorted(byId),
      ripples: ripples.toSorted(byId),
      fog: map.fog.join(''),
      layers: LAYER_NAMES.map((name) => map[name].join()),
      visible: map.visible.toSorted((a, b) => a - b).join(),
    },
    (_key, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
  );
}

/** Lets a bot play, and keeps what it perceived at every so many ticks, with every event by its tick. */
export function playAndSample(content, plan, everyTicks) {
  const samples = new Map();
  const events = [];
  const { tracked } = playRun(content, plan, {
    afterTick({ tracked: { game } }, happened) {
      if (game.run.tick % everyTicks === 0) samples.set(game.run.tick, asFilmed(perceive(game)));
      events.push(...structuredClone(happened));
    },
  });

  return { tracked, samples, events: [...tracked.opening, ...events] };
}
