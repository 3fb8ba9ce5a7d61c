import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { cataloguesOf } from '../../src/content/content.ts';
import { rerun } from '../../src/records/replays/rerun.ts';
import { shipped } from '../support/content.ts';
import { parsed } from './golden.ts';

const FILE = new URL('../fixtures/golden/release-0.1.0-events.json.gz', import.meta.url);
const { entries, runs } = JSON.parse(gunzipSync(readFileSync(FILE)).toString());
const content = cataloguesOf(
  parsed({ ...entries, statuses: shipped.statuses.all, tiles: shipped.tiles.all }),
);

it.each(runs)('gives the events that release 0.1.0 gave in $start.dungeon, tick for tick', (run) => {
  const ticks = [];
  for (const { game, events } of rerun(content, run, run.lastTick)) {
    if (events.length > 0) ticks.push([game.run.tick, events]);
  }

  const first = run.ticks.findIndex((each, index) => JSON.stringify(each) !== JSON.stringify(ticks[index]));
  expect(ticks[first]).toEqual(run.ticks[first]);
  expect(ticks).toHaveLength(run.ticks.length);
});
