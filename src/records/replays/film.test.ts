import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shipped, shippedSources } from '../../../test/support/content.ts';
import { asFilmed, playAndSample, projectorOf, replayOf } from '../../../test/support/replays.ts';
import { loadContent } from '../../content/load.ts';
import { spriteOf } from '../../content/schemas/monsters.ts';
import { filmAfterwards } from './afterwards.ts';
import { isFilmed } from './film-writer.ts';
import { obstacleTo } from './replay.ts';
import { readReplay, writeReplay } from './replay-file.ts';
import { firstBadTickOf } from './rerun.ts';

describe('a film', { tags: 'slow' }, () => {
  it.each([
    { dungeon: 'beach_cave', bot: 'careful' },
    // Its first floor has elites.
    { dungeon: 'descent', bot: 'brawler', tier: 1 },
  ])('of $dungeon shows what was perceived at every sampled tick, and its events', (plan) => {
    const { tracked, samples, events } = playAndSample(shipped, { ...plan, seed: 'film' }, 41);
    const replay = readReplay(writeReplay(filmAfterwards(tracked)));
    const reader = projectorOf(shipped, replay);
    const shown = [];

    for (let tick = 0; tick <= replay.end.tick; tick++) {
      const { seen, events } = reader.show(tick);
      shown.push(...events);
      if (samples.has(tick)) expect(asFilmed(seen), `tick ${tick}`).toBe(samples.get(tick));
    }
    expect(samples.size).toBeGreaterThan(20);
    expect(shown).toEqual(events.filter(isFilmed));

    for (const tick of [...samples.keys()].filter((_, index) => index % 60 === 0).reverse()) {
      expect(asFilmed(reader.show(tick).seen), `back to tick ${tick}`).toBe(samples.get(tick));
    }
  });

  it('takes under 70 bytes for each thing that happens, commands and all', () => {
    const replay = replayOf(shipped, { dungeon: 'beach_cave', bot: 'runner' });
    expect(writeReplay(replay).length / replay.film.frames.length).toBeLessThan(70);
  });

  it('has stand-ins, by their own names, for the entries of a pack that is gone', async () => {
    const { content: core } = await loadContent(shippedSources.slice(0, 1));
    const replay = replayOf(shipped, { dungeon: 'tiny_woods' });
    const reader = projectorOf(core, replay);
    const met = new Set();

    for (let tick = 0; tick <= replay.end.tick; tick += 30) {
      for (const { monster } of reader.show(tick).seen.enemies) met.add(monster);
    }

    const missing = [...met].filter(({ id }) => !core.monsters.find(id));
    const looksOf = (monster) => [monster.displayName, spriteOf(monster), monster.types];
    expect(missing.length).toBeGreaterThan(0);
    expect(missing.map(looksOf)).toEqual(missing.map(({ id }) => looksOf(shipped.monsters.get(id))));
  });
});

describe('the kept replays, which are never renewed', () => {
  const names = readdirSync('test/fixtures/replays');
  const replayIn = (name) => readReplay(readFileSync(`test/fixtures/replays/${name}`));

  it.each(names)('%s plays to its end', (name) => {
    const replay = replayIn(name);
    const reader = projectorOf(shipped, replay);
    const recorded = replay.film.frames.flatMap(({ events = [] }) => events.map(([type]) => type));
    const shown = [];

    for (let tick = 0; tick <= replay.end.tick; tick++) shown.push(...reader.show(tick).events);

    expect(shown.map(({ type }) => type)).toEqual(recorded);
    expect(reader.floors.length).toBeGreaterThan(1);
    expect(reader.show(replay.end.tick).seen.outcome).toBe(replay.end.outcome);
    if (!obstacleTo(replay, shipped)) expect(firstBadTickOf(shipped, replay)).toBeNull();
  });
});
