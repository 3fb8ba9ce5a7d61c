import type { Page } from '@playwright/test';
import { sameCell } from '../../src/core/cell.ts';
import { ahead, DIRECTIONS } from '../../src/core/direction.ts';
import { type Action, SKILL_ACTIONS } from '../../src/ui/run/actions.ts';
import { atRest } from './screens.ts';
import { expect } from './test.ts';

/** Before the page is opened: the game runs at double speed, and the hub always draws the same seed. */
export function fixSeedAndHurry(page: Page) {
  return page.addInitScript(() => {
    localStorage.setItem('mazelight/settings', '{"gameSpeed":2}');
    Math.random = () => 0.5;
  });
}

/** Of a snapshot. The start is in the top left corner, so a way leads east or south. */
export function wayOut({ hero, fog }) {
  return fog[hero.y][hero.x + 2] === '0' ? 'south' : 'east';
}

/** In turns, with any device: explores, has at least one fight, and takes the stairs of the first floor. */
export async function finishFloor(
  page: Page,
  tap: (action: Action) => Promise<unknown>,
  answer: () => Promise<unknown>,
) {
  let blows = 0;
  let setOffAt = -1;

  for (let now = await atRest(page); now.floor === 1; now = await atRest(page)) {
    const { hero, tick } = now;
    const foe = [hero.facing, ...DIRECTIONS]
      .map((side) => now.enemies.find((enemy) => sameCell(enemy, ahead(hero, side))))
      .find(Boolean);
    const hasPotion = hero.bag.some(({ id }) => id.includes('potion'));
    const canShove =
      (hero.readyAt.shove ?? 0) <= tick && !foe?.statuses.some(({ name }) => name === 'braced');
    const slot = hero.skills.findLastIndex(({ pp }) => pp > 0);
    expect(now.outcome).toBe('playing');

    if (await page.locator('.choices').isVisible()) await answer();
    else if (hero.health < hero.maxHealth / 2 && hasPotion) await tap('potion');
    else if (foe?.windUp && canShove) await tap('shove');
    else if (foe)
      await tap(
        blows++ > 0 && slot >= 0 && sameCell(foe, ahead(hero, hero.facing)) ? SKILL_ACTIONS[slot] : 'strike',
      );
    // Travel does not set off along a mark.
    else if (tick === setOffAt) await tap('wait');
    else {
      setOffAt = tick;
      if (!now.stairs || blows === 0) await tap('explore');
      else await tap(sameCell(now.stairs, now.hero) ? 'confirm' : 'stairs');
    }
  }
}
