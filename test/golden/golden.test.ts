/** @module-tag slow */
import { getQuickJS } from 'quickjs-emscripten';
import { describe, expect, it } from 'vitest';
import { highestTier } from '../../src/content/twisting.ts';
import { RULES_VERSION } from '../../src/game/version.ts';
import { shipped } from '../support/content.ts';
import { ADVICE, changesIn, programFor, readGolden, recordedHashes } from './golden.ts';

/** QuickJS is some 70 times slower, so it plays each replay only as far as this checkpoint. */
const QUICKJS_CHECKPOINTS = 6;

const golden = readGolden();

function beginningOf({ start, commands, checkpoints }) {
  const kept = checkpoints.slice(0, QUICKJS_CHECKPOINTS + 1);
  const end = kept.at(-1);

  return { start, commands: commands.filter(({ tick }) => tick < end.tick), checkpoints: kept, end };
}

describe('the seed catalogue and the golden replays', () => {
  it('are of the present rules version', () => {
    expect(golden.rulesVersion, 'RULES_VERSION has changed: run "npm run golden".').toBe(RULES_VERSION);
  });

  it('do not change while the rules version stays', () => {
    expect(changesIn(golden), ADVICE).toEqual([]);
  });

  it('hold a win at the last tier of the Descent', () => {
    const tier = highestTier(shipped.dungeons.get('descent'));
    const script = golden.scripts.find(({ start }) => start.dungeon === 'descent' && start.tier === tier);

    expect(script.end.outcome).toBe('cleared');
  });

  it('would show a change to damage or to mazes', () => {
    const { entries, scripts, seeds } = structuredClone(golden);
    for (const hero of entries.heroes) hero.strikePower *= 2;

    expect(changesIn({ entries, scripts: scripts.slice(0, 2), seeds: seeds.replace('#.', '##') })).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^The replay of \w+ differs by tick \d+/),
        expect.stringMatching(/^Line \d+ of seeds.txt/),
      ]),
    );
  });

  it('give the same hashes in QuickJS', { tags: 'slow' }, async () => {
    const scripts = golden.scripts.map(beginningOf);
    const hashes = (await getQuickJS()).evalCode(await programFor(golden.entries, scripts));

    expect(JSON.parse(hashes)).toEqual(scripts.map(recordedHashes));
  });
});
