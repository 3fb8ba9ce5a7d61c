// Adds the fixtures that the present versions lack, and never touches one that is there: `npm run fixtures`.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NO_STORED_PACKS, writeStoredPacks } from '../../src/app/packs/pack-store.ts';
import { ReplayKeeper } from '../../src/app/saving/replay-keeper.ts';
import { Saver } from '../../src/app/saving/saver.ts';
import { loadContent } from '../../src/content/load.ts';
import { zipOf } from '../../src/content/publishing/site-files.ts';
import { beginPlayerRun } from '../../src/records/player-run.ts';
import { payOut } from '../../src/records/progress/payout.ts';
import { newProfile } from '../../src/records/progress/profile.ts';
import { writeReplay } from '../../src/records/replays/replay-file.ts';
import { saveRun } from '../../src/records/saves/saved-run.ts';
import { bytesOf, shippedSources } from '../support/content.ts';
import { playerRunAt, playUntil, saveText } from '../support/player-runs.ts';
import { replayOf } from '../support/replays.ts';
import { FIXTURES, PRESENT_FIXTURES } from './fixtures.ts';
import { libraryFields } from './library-samples.ts';
import { packFields } from './pack-fields.ts';
import { dumpDatabases } from './storage.ts';

const NOW = Date.UTC(2026, 0, 1);

const [core] = shippedSources;
const { content } = await loadContent([core]);

function save() {
  const earlier = playerRunAt(content, 'classic_maze', (seen) => seen.hero.gold > 0);
  playUntil(earlier);
  const { profile } = payOut(newProfile(), earlier, NOW);

  const inAFight = (seen) => seen.floor === 2 && seen.enemies.some((enemy) => enemy.awareness === 'alert');
  return `${saveText(playerRunAt(content, 'old_crypt', inAFight, profile), profile)}\n`;
}

/** A browser that holds a finished run with its replay, a run in progress with its footage, and a pack. */
async function storage() {
  const saver = new Saver('mazelight/saves', () => {});
  await saver.open();
  const replays = new ReplayKeeper(saver.replayDatabase);

  function begin(profile, seed) {
    const playerRun = beginPlayerRun(content, profile, { dungeon: 'classic_maze', seed });
    replays.follow(playerRun.tracked);
    playUntil(playerRun, (seen) => seen.tick > 600);
    return playerRun;
  }
  const store = (profile, run) => replays.send((takes) => saver.write({ savedAt: NOW, profile, run }, takes));

  const finished = begin(newProfile(), 'finished');
  finished.tracked.advance({ type: 'abandon' });
  const { profile } = payOut(newProfile(), finished, NOW);
  replays.finish(NOW);
  await store(profile, null);
  await store(profile, saveRun(begin(profile, 'in progress'), replays.cut()));

  const files = new Map([['monsters.json', bytesOf([{ id: 'goblin_scout', displayName: 'Gob' }])]]);
  const installed = [{ name: 'gob', installedAt: NOW, files }];
  await writeStoredPacks('mazelight/packs', NO_STORED_PACKS, { installed, off: ['mystery'] });

  return dumpDatabases();
}

const MAKERS = {
  save,
  storage,
  library: libraryFields,
  replay: () => writeReplay(replayOf(content, { dungeon: 'old_crypt' })),
  pack: () => zipOf(new Map(core.paths.map((path) => [path, () => core.read(path)]))),
  packFields: () => `${packFields().join('\n')}\n`,
};

for (const [format, name] of Object.entries(PRESENT_FIXTURES)) {
  const path = join(FIXTURES, name);
  const isThere = existsSync(path);

  if (!isThere) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await MAKERS[format](), { flag: 'wx' });
  }
  console.log(`${isThere ? 'Kept' : 'Added'} ${path}`);
}
