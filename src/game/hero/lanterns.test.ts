import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { ALONE, flash, holding, shut, shutter } from '../../../test/support/relic-scenes.ts';

describe("each hero's lantern", () => {
  const flashAs = (heroClass, picture = ALONE, options = {}) =>
    flash(holding(), picture, { heroClass, ...options });

  it.each(shipped.heroes.all.map(({ id }) => id))('%s still dazzles, and breaks a wind-up', (heroClass) => {
    const scene = holding()(ALONE, { heroClass, a: 'boxer', hero: shut() });
    scene.until(() => scene.enemies.a.windUp).do(shutter);

    expect([scene.statuses('a'), scene.enemies.a.windUp]).toEqual([['dazzled'], null]);
  });

  it("the Lantern-bearer's keeps a fight lit once it is shut again, for a while", () => {
    const scene = flashAs('lantern_bearer').wait(2).do(shutter);

    expect(scene.seen.enemies[0].lit).toBe(true);
    expect(scene.wait(7).seen.enemies[0].lit).toBe(false);
  });

  it("the Moth Thief's makes her next hit an ambush", () => {
    expect(flashAs('moth_thief').strike().all('damaged')).toMatchObject([{ ambush: true }]);
  });

  it("the Bell Warden's throws them back", () => {
    expect(flashAs('bell_warden').row()).toBe('#.@..a...#');
  });
});
