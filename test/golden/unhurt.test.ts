/** @module-tag slow */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { shipped } from '../support/content.ts';
import { fightBoss, pairingsIn, UNHURT_FILE } from './unhurt.ts';

const ADVICE = 'If the rules or the packs were meant to change, run `npm run golden:bosses`';
const wins = JSON.parse(gunzipSync(readFileSync(UNHURT_FILE)).toString());

it.each(pairingsIn(shipped))('$hero beats the boss of $dungeon unhurt', ({ dungeon, hero }) => {
  const win = wins.find(({ start }) => start.dungeon === dungeon && start.hero === hero);

  expect(win && fightBoss(shipped, win.start, ({ run }) => win.commands[run.tick]), ADVICE).toBe(
    'won unhurt',
  );
});
