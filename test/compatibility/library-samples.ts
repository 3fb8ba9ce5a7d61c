import { playRun } from '../../src/balance/bot-run.ts';
import { perceive } from '../../src/game/perceive.ts';
import { publicEvents, publicPerception } from '../../src/library/shapes.ts';
import { shipped } from '../support/content.ts';
import { constantFields } from './fields.ts';

const SAMPLE_TICKS = 30;
const SAMPLED_TICKS = 8000;
const BOTS = ['careful', 'novice', 'brawler', 'random'];
const SEEDS_A_BOT = 3;
/** Which fields an entry has is up to its pack, and the packs' own fixtures promise the format. */
const IN_AN_ENTRY = /\.(monster|skill|item)\b/;

/** What the library gives in the first minutes of a run. */
export function sample(dungeon, bot = 'careful', seed = 'shapes', ticks = SAMPLED_TICKS) {
  const perceptions = [];
  const events = [];
  const attacksBegun = new Set();

  playRun(
    shipped,
    { bot, seed, dungeon },
    {
      until: ({ tracked }) => tracked.game.run.tick >= ticks,
      afterTick({ tracked: { game } }, happened) {
        const { tick, prompt } = game.run;

        for (const event of publicEvents(happened)) {
          events.push(event);
          if (event.type !== 'lunged' && event.type !== 'skillMarked') continue;

          // A step can begin an attack before its tick passes, or after.
          attacksBegun.add(`${event.who.id} at ${tick - 1}`).add(`${event.who.id} at ${tick}`);
        }
        if (prompt || tick % SAMPLE_TICKS === 0) perceptions.push(publicPerception(perceive(game)));
      },
    },
  );
  return { perceptions, events, attacksBegun };
}

function* manySamples() {
  for (const { id } of shipped.dungeons.all) {
    for (const bot of BOTS) {
      for (let seed = 0; seed < SEEDS_A_BOT; seed++) {
        const { perceptions, events } = sample(id, bot, `promise/${seed}`, 4 * SAMPLED_TICKS);
        yield { events };
        for (const perception of perceptions) yield { perception };
      }
    }
  }
}

/** A release's fixture. It takes many runs, so that no field passes for constant by chance. */
export function libraryFields(): string {
  const lines = [...constantFields(manySamples())]
    .filter(([place, fields]) => fields.length > 0 && !IN_AN_ENTRY.test(place))
    .map(([place, fields]) => `  ${JSON.stringify(place)}: ${JSON.stringify(fields)}`);
  return `{\n${lines.sort().join(',\n')}\n}\n`;
}
