import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { commandOf } from '../../balance/bot-run.ts';
import { ticksIn } from '../../core/ticks.ts';
import { BOTS } from './index.ts';

const [, example] = readFileSync('docs/bosses.md', 'utf8').match(/```json\n(.*?)```/s);
const content = await stageContent({ 'example.json': example });
const armoured = content.monsters.all.filter(({ traits }) => traits.armour).map(({ id }) => id);

const HALL = `
  ###########
  #@........#
  #.........#
  #.........#
  #.........#
  #....a....#
  #.........#
  #.........#
  #.........#
  #.........#
  ###########`;

/** It stops short of the time at which armour falls open by itself. */
function opens(bot, monster) {
  const hero = { skills: [], health: 9999, maxHealth: 9999 };
  const scene = stage(HALL, { content, hero, a: { monster, boss: true } });
  const player = BOTS[bot](content, 'ploys');
  const isOpen = () => scene.all('armourChanged').some(({ state }) => state === 'open');

  while (!isOpen() && scene.run.tick < ticksIn(30)) scene.tick(commandOf(player, scene.game));
  return isOpen();
}

it.each(armoured)('%s is opened by careful and novice, and not by brawler', { tags: 'slow' }, (monster) => {
  expect(['careful', 'novice', 'brawler'].filter((bot) => opens(bot, monster))).toEqual([
    'careful',
    'novice',
  ]);
});
