// For every boss and hero, a fight that a new hero wins without a scratch.
import { fileURLToPath } from 'node:url';
import { ticksIn } from '../../src/core/ticks.ts';
import { plainStart, startRun } from '../../src/game/start.ts';
import { step } from '../../src/game/step.ts';

export const UNHURT_FILE = fileURLToPath(new URL('../fixtures/golden/unhurt-wins.json.gz', import.meta.url));

const LONGEST_FIGHT = ticksIn(240);

export function pairingsIn(content) {
  return content.dungeons.all
    .filter(({ boss }) => boss)
    .flatMap(({ id }) => content.heroes.all.map((hero) => ({ dungeon: id, hero: hero.id })));
}

/** Sets the hero down in a corner of the arena, and plays on with `commandAt` until the boss dies or something goes wrong. */
export function fightBoss(content, { dungeon, hero, seed }, commandAt) {
  const game = startRun(content, plainStart(content, { dungeon, hero, seed }));
  const { run } = game;

  step(game, { type: 'test', action: 'floor', floor: content.dungeons.get(dungeon).floors });
  const boss = run.floor.enemies.find((enemy) => enemy.boss);
  const { arena, armour } = content.monsters.get(boss.monster).traits;
  const corner = { x: boss.x - (arena.first[0].length >> 1), y: boss.y - (arena.first.length >> 1) };
  step(game, { type: 'test', action: 'carry', to: corner });

  while (boss.health > 0) {
    const events = step(game, commandAt(game));

    if (events.some(({ type, who }) => type === 'damaged' && who.id === run.hero.id)) return 'hurt';
    if (boss.stateData.slots.armour.fought >= ticksIn(armour.tiresAfter)) return 'made no opening';
    if (run.tick > LONGEST_FIGHT || run.prompt) return 'unfinished';
  }
  return 'won unhurt';
}
