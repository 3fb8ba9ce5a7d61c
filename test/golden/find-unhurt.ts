// Finds the unhurt wins again, after the rules or the packs have changed: `npm run golden:bosses`.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { commandOf } from '../../src/balance/bot-run.ts';
import { BOTS } from '../../src/pilot/bots/index.ts';
import { shipped } from '../support/content.ts';
import { fightBoss, pairingsIn, UNHURT_FILE } from './unhurt.ts';

const MOST_SEEDS = 60;

function winOf(pairing) {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const start = { ...pairing, seed: `unhurt/${seed}` };
    const bot = BOTS.careful(shipped, start.seed, { reaction: 0 });
    const commands = {};

    const outcome = fightBoss(shipped, start, (game) => (commands[game.run.tick] = commandOf(bot, game)));
    if (outcome === 'won unhurt') return { start, commands };
  }
  throw new Error(
    `In ${MOST_SEEDS} seeds, ${pairing.hero} never beat the boss of ${pairing.dungeon} unhurt.`,
  );
}

const wins = pairingsIn(shipped).map(winOf);

writeFileSync(UNHURT_FILE, gzipSync(JSON.stringify(wins)));
console.log(
  `Found ${wins.length} unhurt wins, on the seeds ${wins.map(({ start }) => start.seed).join(' ')}.`,
);
