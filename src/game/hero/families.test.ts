import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { ALONE, content, holding } from '../../../test/support/relic-scenes.ts';
import { relicsInForce } from '../queries/builds.ts';
import { drawRelic, gainRelic } from './boons.ts';

describe('a family', () => {
  it.each(shipped.families.all)(
    '$id gives its bonus for the third relic, and says so once',
    ({ id, bonus }) => {
      const scene = holding()(ALONE);
      const members = shipped.relics.all.filter(({ family }) => family === id).slice(0, 4);

      const hasBonus = members.map((relic) => {
        gainRelic(scene.game, relic.id);
        return relicsInForce(content, 'moth_thief', scene.hero.relics).some((each) => each.id === bonus);
      });
      expect(hasBonus).toEqual([false, false, true, true]);
      expect(scene.tick().all('bonusGained')).toEqual([{ type: 'bonusGained', family: id, relic: bonus }]);
    },
  );

  it('has its bonus at work for a hero who came with three', () => {
    const scene = holding('millstone', 'iron_heel', 'war_drum')(ALONE);

    expect(scene.strike().row()).toBe('#.@..a...#');
  });

  it('is drawn more often once it is begun', () => {
    const fiery = (...held) => {
      const { game } = holding(...held)(ALONE);
      return Array.from({ length: 400 }, () => content.relics.get(drawRelic(game, 'loot'))).filter(
        ({ family }) => family === 'fire',
      ).length;
    };

    expect(fiery('last_ember')).toBeGreaterThan(1.3 * fiery());
  });

  it('is what a draw that names it gives, until none is left', () => {
    const { game } = holding()(ALONE);
    const families = Array.from({ length: 8 }, () => {
      const id = drawRelic(game, 'loot', { family: 'storm' });
      gainRelic(game, id);
      return content.relics.get(id).family;
    });

    expect(families.lastIndexOf('storm')).toBe(4);
    expect(families.slice(0, 5)).toEqual(Array(5).fill('storm'));
  });
});
