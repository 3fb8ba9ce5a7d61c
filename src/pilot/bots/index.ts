import type { BotMaker } from './bot.ts';
import { brawlerBot } from './brawler.ts';
import { carefulBot, noviceBot } from './careful.ts';
import { randomBot } from './random.ts';
import { runnerBot } from './runner.ts';

export type BotName = 'careful' | 'novice' | 'brawler' | 'runner' | 'random';

export const BOTS: Readonly<Record<BotName, BotMaker>> = {
  careful: carefulBot,
  novice: noviceBot,
  brawler: brawlerBot,
  runner: runnerBot,
  random: randomBot,
};

export const BOT_NAMES = Object.keys(BOTS) as BotName[];
