import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { BOT_NAMES } from '../src/pilot/bots/index.ts';
import { filmAfterwards } from '../src/records/replays/afterwards.ts';
import { obstacleTo } from '../src/records/replays/replay.ts';
import { readReplay, writeReplay } from '../src/records/replays/replay-file.ts';
import { firstBadTickOf } from '../src/records/replays/rerun.ts';
import { DUNGEONS } from '../test/support/bot-checks.ts';
import { shipped } from '../test/support/content.ts';
import { asFilmed, playAndSample, projectorOf } from '../test/support/replays.ts';
import { shareOf } from './support/bot-runs.ts';

const ALL_RUNS = 1000;
const SAMPLE_TICKS = 499;
const HEROES = shipped.heroes.all.map(({ id }) => id);

it.each(DUNGEONS)(
  '%s: its share of 1,000 recorded runs all verify, and match their films',
  async (dungeon) => {
    for (let run = 0; run < shareOf(ALL_RUNS, dungeon); run++) {
      const bot = BOT_NAMES[run % BOT_NAMES.length];
      const hero = HEROES[Math.floor(run / BOT_NAMES.length) % HEROES.length];
      const plan = { dungeon, bot, hero, seed: `replays/${run}` };

      const { tracked, samples } = playAndSample(shipped, plan, SAMPLE_TICKS);
      const replay = readReplay(writeReplay(filmAfterwards(tracked)));
      const reader = projectorOf(shipped, replay);
      const wrongTicks = [...samples].flatMap(([tick, seen]) =>
        asFilmed(reader.show(tick).seen) === seen ? [] : tick,
      );

      expect(
        [obstacleTo(replay, shipped), firstBadTickOf(shipped, replay), wrongTicks],
        JSON.stringify(plan),
      ).toEqual([null, null, []]);
      // The test runner needs a turn now and then, or it takes the worker for dead.
      await setImmediate();
    }
  },
);
