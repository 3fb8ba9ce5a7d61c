import { BOT_NAMES } from '../../src/pilot/bots/index.ts';
import { soakBot } from '../support/bot-runs.ts';

for (const bot of BOT_NAMES.filter((name) => name !== 'careful' && name !== 'novice')) soakBot(bot);
