import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { findAnswer, REACTION_TICKS, threatsTo } from '../src/balance/answers.ts';
import { playRun } from '../src/balance/bot-run.ts';
import { Random } from '../src/core/random.ts';
import { isCorridor } from '../src/world/areas.ts';
import { DUNGEONS } from '../test/support/bot-checks.ts';
import { shipped } from '../test/support/content.ts';

const THREATS = Math.ceil(1000 * Number(process.env.SOAK_SHARE ?? 1));
/** So that the sample is spread over many runs. */
const SAMPLED_SHARE = 0.2;
/** The brawler stands where the others would not. */
const PLAYERS = ['careful', 'novice', 'brawler'];
const CAMPAIGN = DUNGEONS.filter((id) => !shipped.dungeons.get(id).endless);
const LISTED = 12;

function describeThreat(game) {
  const { hero, floor } = game.run;
  const attacks = threatsTo(game).map(({ actor, skill }) => {
    const maker = floor.enemies.find(({ id }) => id === actor);
    return maker ? `${maker.monster} ${skill?.id ?? 'blow'}` : 'a tile';
  });
  const ailments = hero.statuses.filter(({ name }) => !game.cache.design.statuses.find(name)?.helpful);
  const place = isCorridor(game.cache.grid, hero) ? 'in a corridor' : 'in a room';

  return [attacks.sort().join(' and '), place, ...ailments.map(({ name }) => name)].join(', ');
}

it('a search over the rules finds an unhurt answer to 95% of the threats in real runs', async () => {
  const random = Random.stream('answers', 'sample');
  const unanswered = [];
  const sampled = [];

  for (let index = 0; sampled.length < THREATS; index++) {
    const bot = PLAYERS[index % PLAYERS.length];
    const dungeon = CAMPAIGN[Math.floor(index / PLAYERS.length) % CAMPAIGN.length];

    playRun(
      shipped,
      { dungeon, bot, seed: `answers/${index}` },
      {
        until: () => sampled.length === THREATS,
        afterTick({ tracked: { game } }) {
          // No bot has answered a mark yet when it is this old.
          const isDue = threatsTo(game).some(({ startsAt }) => game.run.tick - startsAt === REACTION_TICKS);
          if (!isDue || game.run.prompt || game.run.outcome !== 'playing' || !random.chance(SAMPLED_SHARE))
            return;

          sampled.push(bot);
          if (!findAnswer(game)) unanswered.push({ bot, threat: describeThreat(game) });
        },
      },
    );
    await setImmediate();
  }

  const kinds = [...new Set(unanswered.map(({ threat }) => threat))]
    .map((kind) => [kind, unanswered.filter(({ threat }) => threat === kind)])
    .sort(([, a], [, b]) => b.length - a.length);
  const byBot = PLAYERS.map(
    (name) =>
      `${name} ${unanswered.filter(({ bot }) => bot === name).length} of ${sampled.filter((bot) => bot === name).length}`,
  );

  console.log(
    [
      `Answered ${THREATS - unanswered.length} of ${THREATS}. Unanswered: ${byBot.join(', ')}.`,
      ...kinds.slice(0, LISTED).map(([threat, { length }]) => `${String(length).padStart(4)}  ${threat}`),
    ].join('\n'),
  );
  expect(1 - unanswered.length / THREATS).toBeGreaterThanOrEqual(0.95);
});
