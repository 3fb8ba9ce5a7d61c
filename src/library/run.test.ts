import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { shippedPacks } from '../cli/library.ts';
import { packFiles } from '../content/publishing/site-files.ts';
import { DIRECTIONS } from '../core/direction.ts';
import {
  Fog,
  hashRun,
  loadContent,
  packInMemory,
  packsInBundle,
  perceive,
  startRun,
  step,
} from '../index.ts';

const packs = await shippedPacks();
const { content } = await loadContent(packs);
const CHOICE = { dungeon: 'classic_maze', seed: 'abc' };

/** Wanders, and hands everything that the library gives to `meddle`. */
function wander(loaded, meddle = (_) => {}) {
  const run = startRun(loaded, CHOICE);

  for (let tick = 0; tick < 900; tick++) {
    const command = { type: 'move', direction: DIRECTIONS[Math.floor(tick / 70) % 4] };
    meddle([step(run, command), command, tick % 30 === 0 && perceive(run)]);
  }
  return run;
}

function wreck(value) {
  for (const key of Object.keys(value)) {
    if (value[key] && typeof value[key] === 'object') wreck(value[key]);
    else value[key] = 0;
  }
}

it('starts a run, and tells what happens in it', () => {
  const run = startRun(content, CHOICE);
  const { hero, map } = perceive(run);

  expect(content.dungeons).toContainEqual({ id: 'classic_maze', name: 'The Maze' });
  expect({ ...run }).toEqual({ outcome: 'playing', awaitsCommand: true });
  expect(map.fog[hero.y * map.width + hero.x]).toBe(Fog.VISIBLE);
  expect(map.terrain).toContain(undefined);
  expect(step(run, { type: 'wait' })).toContainEqual(expect.objectContaining({ type: 'mazeGenerated' }));
  expect(run.awaitsCommand).toBe(false);
  expect(step(run, { type: 'abandon' })).toEqual([{ type: 'runComplete', outcome: 'abandoned' }]);
  expect(run.outcome).toBe('abandoned');
});

it('gives out nothing through which a run can be changed', () => {
  const control = wander(content);
  const expected = perceive(control);
  const meddled = wander(content, wreck);

  expect(hashRun(control)).not.toBe(hashRun(startRun(content, CHOICE)));
  expect(hashRun(meddled)).toBe(hashRun(control));
  expect(perceive(meddled)).toEqual(expected);
});

it("plays the same from a site's bundle, as a browser would load it", async () => {
  const bundled = await loadContent(await packsInBundle(await packFiles(packs).get('packs.zip')()));
  expect(hashRun(wander(bundled.content))).toBe(hashRun(wander(content)));
});

it.each([
  ['north', 'A command is an object'],
  [null, 'A command is an object'],
  [{ type: 'mvoe' }, /"type" must be one of move, .* not "mvoe"/],
  [{ type: 'test', action: 'begin' }, '"type" must be one of'],
  [{ type: 'constructor' }, '"type" must be one of'],
  [{ type: 'move' }, 'must be one of north, east, south, west, not undefined'],
  [{ type: 'strike', direction: 'up' }, 'not "up"'],
  [{ type: 'strike', directon: 'east' }, 'has no "directon". Did you mean "direction"?'],
  [{ type: 'skill', slot: '1' }, 'must be a whole number'],
  [{ type: 'choose', option: -1 }, 'must be a whole number'],
  [{ type: 'item', item: 3 }, "must be an item's id"],
])('refuses the command %j, and no time passes', (command, message) => {
  const run = startRun(content, CHOICE);
  const before = hashRun(run);

  expect(() => step(run, command)).toThrow(message);
  expect(hashRun(run)).toBe(before);
});

it('answers a command that is well formed but impossible with an event', () => {
  for (const [command, why] of [
    [{ type: 'skill', slot: 9 }, 'noSkill'],
    [{ type: 'item', item: 'unheard_of' }, 'noItem'],
  ]) {
    expect(step(startRun(content, CHOICE), command)).toContainEqual({ type: 'refused', why });
  }
});

it('says what is wrong with its other arguments', async () => {
  const broken = await loadContent([
    ...packs,
    packInMemory('mine', new Map([['monsters.json', strToU8('{')]])),
  ]);
  expect(broken.problems).toContainEqual(expect.objectContaining({ severity: 'error', pack: 'mine' }));

  expect(() => startRun(broken.content, CHOICE)).toThrow('its problems say why');
  expect(() => startRun(content, { ...CHOICE, dungeon: 'clasic_maze' })).toThrow(
    'Did you mean "classic_maze"?',
  );
  expect(() => startRun(content, { ...CHOICE, hero: 'nobody' })).toThrow('There is no hero "nobody"');
  expect(() => startRun(content, { dungeon: 'classic_maze' })).toThrow('The seed must be');
  expect(() => perceive({})).toThrow('a run that startRun gave');
  await expect(loadContent(['packs/core'])).rejects.toThrow('Expected a list of packs');
});
