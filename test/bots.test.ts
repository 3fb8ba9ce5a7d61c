/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { BotRun, playRun } from '../src/balance/bot-run.ts';
import { ticksIn } from '../src/core/ticks.ts';
import { invariantProblems } from '../src/game/invariants.ts';
import { BOT_NAMES } from '../src/pilot/bots/index.ts';
import { loadWithoutErrors, oldCore, oldMystery } from './compatibility/released-packs.ts';
import { DUNGEONS, playChecked, twinHashOf } from './support/bot-checks.ts';
import { contentWith, shipped } from './support/content.ts';

const ENDING = DUNGEONS.filter((id) => !shipped.dungeons.get(id).endless);
const ENDLESS = DUNGEONS.filter((id) => !ENDING.includes(id));

/** The careful bot plays every dungeon, and the others take them in turn. The soak plays every pairing. */
const OTHER_BOTS = BOT_NAMES.filter((bot) => bot !== 'careful');
const PAIRINGS = ENDING.flatMap((dungeon, index) => [
  { dungeon, bot: 'careful' },
  { dungeon, bot: OTHER_BOTS[index % OTHER_BOTS.length] },
]);

it.each(PAIRINGS)('the $bot bot plays $dungeon to an end, and every invariant holds', (pairing) => {
  const { outcome, encounters } = playChecked({ ...pairing, seed: `test/${pairing.bot}` }).result();

  expect(outcome).toMatch(/cleared|died/);
  expect(encounters).toBeGreaterThan(0);
});

it("a twin that is saved and resumed at every command ends with the control's hash", () => {
  const control = playRun(shipped, { dungeon: 'descent', bot: 'careful', seed: 'twin' });
  expect(twinHashOf(control)).toBe(control.result().hash);
});

describe.each(ENDLESS)('in %s', (dungeon) => {
  it('four minutes keep every invariant, and a twin ends with the same hash', () => {
    const control = new BotRun(shipped, { dungeon, bot: 'careful', seed: 'twin' });
    const { game } = control.tracked;
    const problems = [];

    while (!control.outcome && game.run.tick < ticksIn(240)) {
      control.advance();
      problems.push(...invariantProblems(game));
    }

    expect(problems).toEqual([]);
    expect(game.run.floor.number).toBeGreaterThan(1);
    expect(twinHashOf(control)).toBe(control.result().hash);
  });
});

describe('with the packs of release 0.1.0', async () => {
  const content = await loadWithoutErrors([oldCore, oldMystery]);
  const ending = content.dungeons.all.filter(({ endless }) => !endless).map(({ id }) => id);

  it.each(ending)('every blow in %s is marked first, and every invariant holds', (dungeon) => {
    // The brawler stands and takes whatever comes.
    const { counts } = playChecked({ dungeon, bot: 'brawler', seed: 'old packs' }, content).result();
    expect(counts.allDamage).toBeGreaterThan(0);
  });
});

it.each(shipped.heroes.all.map(({ id }) => id))('the careful bot can play %s', (hero) => {
  const run = playChecked({ dungeon: 'beach_cave', bot: 'careful', seed: 'heroes', hero });

  expect(run.tracked.start.hero).toBe(hero);
  expect(run.result().outcome).toMatch(/cleared|died/);
  expect(run.result().floor).toBeGreaterThan(1);
});

it('the random bot sends every kind of command, the same ones for the same seed', () => {
  const play = () =>
    playRun(shipped, { dungeon: 'tiny_woods', bot: 'random', seed: 'whims' }).tracked.commands;
  const commands = play();

  expect([...new Set(commands.map(({ command }) => command.type))].sort()).toEqual([
    'choose',
    'descend',
    'face',
    'item',
    'move',
    'shove',
    'shutter',
    'skill',
    'strike',
    'throw',
    'vault',
    'wait',
  ]);
  expect(play()).toEqual(commands);
});

it('calls a run stuck after ten minutes on one floor', async () => {
  const content = await contentWith({
    'monsters.json': [
      { id: 'boulder', extends: 'goblin_scout', stats: { maxHealth: 1_000_000, attackRange: 0 } },
    ],
    'dungeons.json': [
      {
        id: 'cell',
        name: 'Cell',
        floors: 1,
        size: { first: 11, last: 11 },
        enemies: ['boulder'],
        boss: 'boulder',
      },
    ],
  });

  expect(playRun(content, { dungeon: 'cell', bot: 'runner', seed: 'a' }).result()).toMatchObject({
    outcome: 'stuck',
    ticks: ticksIn(600),
  });
});
