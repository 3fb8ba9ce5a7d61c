/** @module-tag slow */
// The compiler holds the public types to those of each release. This holds the values that runs really give.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { plainStart, startRun } from '../../src/game/start.ts';
import { shipped } from '../support/content.ts';
import { missingFields } from './fields.ts';
import { FIXTURES } from './fixtures.ts';
import { sample } from './library-samples.ts';

const TERRAINS = 'wall plain grass pool charged brazier litBrazier north east south west'.split(' ');
const FIRST_PROMPTS = ['event', 'boon', 'forget'];

/** By place, the fields that a release always gave. */
const PROMISED = readdirSync(join(FIXTURES, 'library')).map(
  (name) => new Map(Object.entries(JSON.parse(readFileSync(join(FIXTURES, 'library', name), 'utf8')))),
);

describe.each(shipped.dungeons.all.map(({ id }) => id))('what the library gives in %s', (dungeon) => {
  it('suits a program that was written for any release', () => {
    const { perceptions, events, attacksBegun } = sample(dungeon);
    const terrains = new Set(perceptions.flatMap(({ map }) => [...new Set(map.terrain)]));
    const attacks = perceptions.flatMap(({ marks }) =>
      marks.filter(({ kind, actor }) => kind === 'attack' && actor > 0),
    );
    const laterPrompts = perceptions.flatMap(({ prompt }) =>
      prompt && !FIRST_PROMPTS.includes(prompt.kind) ? [prompt] : [],
    );

    for (const fields of PROMISED) {
      const missing = perceptions.flatMap((perception) => missingFields(fields, { perception }));
      expect([...new Set(missing), ...missingFields(fields, { events })]).toEqual([]);
    }
    expect([...terrains].filter((terrain) => !TERRAINS.includes(terrain))).toEqual([undefined]);
    expect(attacks.filter(({ actor, startsAt }) => !attacksBegun.has(`${actor} at ${startsAt}`))).toEqual([]);
    expect(laterPrompts.filter(({ options }) => !options?.at(-1)?.affordable)).toEqual([]);
    expect(startRun(shipped, plainStart(shipped, { dungeon, seed: 'shapes' })).run.prompt).toBeNull();
  });
});

it('finds a field that has been dropped', () => {
  const [perception] = sample('classic_maze').perceptions;
  delete perception.hero.vaultReadyAt;

  expect(missingFields(PROMISED[0], { perception })).toEqual(['.perception.hero.vaultReadyAt']);
});
