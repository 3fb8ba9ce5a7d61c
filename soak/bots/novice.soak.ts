import { soakBot } from '../support/bot-runs.ts';

soakBot('novice');
