import { expect, it } from 'vitest';
import { bytesOf, shipped } from '../../../test/support/content.ts';
import { blobPixel, colourOf, SPRITE_FOLDER, sheetSizeOf } from '../../../test/support/users-art.ts';
import { readSpriteFolder } from '../../formats/sprite-folder.ts';
import { HERO_ID } from '../../game/actors/actor.ts';
import { perceive } from '../../game/perceive.ts';
import { plainStart, startRun } from '../../game/start.ts';
import { Cast } from '../scene/cast.ts';
import { Clip } from './animated.ts';
import { CLEAR, packed, paintBitmap, pixelAt } from './bitmap.ts';

const { sheets } = await readSpriteFolder(
  Object.entries(SPRITE_FOLDER).map(([path, value]) => ({ path, read: async () => bytesOf(value) })),
);

function clipOf(anim: string) {
  const { width, height } = sheetSizeOf(anim);
  const sheet = paintBitmap(width, height, (x, y) => {
    const colour = blobPixel(anim, x, y);
    return colour ? packed(...colour) : CLEAR;
  });
  return new Clip(sheet, sheets[anim.toLowerCase()].layout);
}

const clips = { idle: clipOf('Idle'), walk: clipOf('Walk'), attack: clipOf('Attack'), hurt: clipOf('Hurt') };

it('stands frames of every size on the same spot', () => {
  for (const clip of Object.values(clips)) {
    const { picture, offset } = clip.at(0, 'east');
    expect([picture.bitmap.width, picture.bitmap.height, offset]).toEqual([16, 16, { x: 0, y: -8 }]);
  }
});

it("ends an attack's rush, hit and return frames at the stages of a blow", () => {
  const { attack } = clips;
  const [rushFrame, hitFrame, returnFrame] = [2, 7, 8].map((tick) => attack.at(tick, 'south'));

  expect(attack.during(0.99, 'south')).toBe(rushFrame);
  expect(attack.during(1.99, 'south')).toBe(hitFrame);
  expect(attack.during(3, 'south')).toBe(returnFrame);
});

it('shows what an actor is doing, from the row of the way that it faces', () => {
  const seen = perceive(startRun(shipped, plainStart(shipped, { dungeon: 'classic_maze', seed: 'abc' })));
  const gallery = { has: () => false, get: () => clips.idle.at(0, 'south').picture, clipsOf: () => clips };
  const cast = new Cast();

  const expectShown = (anim, row, nowMs, hero) => {
    const frame = { gallery, content: shipped, tick: 5, nowMs, ambientMs: nowMs };
    const [{ picture, flipped }] = cast.figures({
      ...frame,
      seen: { ...seen, hero: { ...seen.hero, ...hero } },
    });
    expect([pixelAt(picture.bitmap, 8, 8), flipped], anim).toEqual([packed(...colourOf(anim, row)), false]);
  };

  expectShown('Idle', 6, 0, { facing: 'west' });
  expectShown('Walk', 2, 0, {
    facing: 'east',
    motion: { kind: 'step', from: { x: 0, y: 1 }, startsAt: 0, endsAt: 10 },
  });
  cast.thrust(HERO_ID, 'north', 1000);
  expectShown('Attack', 4, 1050, {});
  cast.flash(HERO_ID, 2000);
  expectShown('Hurt', 0, 2050, {});
  expectShown('Idle', 0, 3000, {});
});
