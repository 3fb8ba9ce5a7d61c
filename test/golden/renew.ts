// Renews the seed catalogue and the golden replays from the shipped packs: `npm run golden`.

import { existsSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BotRun } from '../../src/balance/bot-run.ts';
import { dungeonsInOrder } from '../../src/content/borrowing.ts';
import { cataloguesOf, entriesOf } from '../../src/content/content.ts';
import { highestTier } from '../../src/content/twisting.ts';
import { ticksIn } from '../../src/core/ticks.ts';
import { RULES_VERSION } from '../../src/game/version.ts';
import { filmAfterwards } from '../../src/records/replays/afterwards.ts';
import { shipped } from '../support/content.ts';
import { ADVICE, changesIn, parsed, REPLAYS_FILE, readGolden, SEEDS_FILE } from './golden.ts';
import { seedCatalogueOf } from './seed-catalogue.ts';

const LONGEST_TICKS = ticksIn(8 * 60);

const MOST_SEEDS = 30;

function scriptOf(content, plan, lastTick = LONGEST_TICKS) {
  const run = new BotRun(content, { seed: 'golden', ...plan });
  while (!run.outcome && run.tracked.game.run.tick < lastTick) run.advance();

  const { start, commands, checkpoints, end } = filmAfterwards(run.tracked);
  return { start, commands, checkpoints, end };
}

/** Proof that a dungeon's hardest tier can be won. */
function winAtLastTier(content, dungeon) {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const plan = { dungeon: dungeon.id, tier: highestTier(dungeon), bot: 'careful', seed: `golden/${seed}` };
    const script = scriptOf(content, plan, Number.POSITIVE_INFINITY);
    if (script.end.outcome === 'cleared') return script;
  }
  throw new Error(`In ${MOST_SEEDS} seeds, the careful bot never won the last tier of ${dungeon.id}.`);
}

const old = existsSync(REPLAYS_FILE) ? readGolden() : undefined;
const isBound = !process.argv.includes('--unreleased');
const changes = isBound && old?.rulesVersion === RULES_VERSION ? changesIn(old) : [];

if (changes.length > 0) {
  console.error([...changes, ADVICE].join('\n'));
  process.exit(1);
}

const entries = parsed(JSON.parse(JSON.stringify(entriesOf(shipped))));
const content = cataloguesOf(entries);
const heroes = content.heroes.all.map(({ id }) => id);
const dungeons = dungeonsInOrder(content).map(({ id }) => id);

// The careful bot goes furthest, but the others do what it never would.
const scripts = [
  ...['brawler', 'random'].map((bot) => ({ dungeon: dungeons[0], bot })),
  ...dungeons.map((dungeon, index) => ({ dungeon, bot: 'careful', hero: heroes[index % heroes.length] })),
].map((plan) => scriptOf(content, plan));
scripts.push(...content.dungeons.all.filter(highestTier).map((dungeon) => winAtLastTier(content, dungeon)));

writeFileSync(SEEDS_FILE, seedCatalogueOf(content));
writeFileSync(REPLAYS_FILE, gzipSync(JSON.stringify({ rulesVersion: RULES_VERSION, entries, scripts })));
console.log(
  `Renewed the seed catalogue and ${scripts.length} golden replays, for rules version ${RULES_VERSION}.`,
);
