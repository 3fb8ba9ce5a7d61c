import type { Page } from '@playwright/test';
import { settle } from './audit.ts';

export interface Window {
  width: number;
  height: number;
  pointerType: 'mouse' | 'touch';
  textSize?: number;
}

/** With no reload: the game shows the controls of whatever was last used, and follows another tab's settings. */
export async function useWindow(page: Page, { width, height, pointerType, textSize }: Window) {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    ({ pointerType, textSize }) => {
      dispatchEvent(new PointerEvent('pointerdown', { pointerType }));
      if (!textSize) return;

      const key = 'mazelight/settings';
      localStorage.setItem(
        key,
        JSON.stringify({ ...JSON.parse(localStorage.getItem(key) ?? '{}'), textSize }),
      );
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    { pointerType, textSize },
  );
  await settle(page);
}

/** Controls that are too small for a finger or that no scrolling brings under one, and lists with no room to scroll in. */
export function outOfReach(page: Page) {
  return page.evaluate(() => {
    const FINGER = 43.9;
    const LEAST_LIST = 66;
    const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const shown = (selector) =>
      [...front.querySelectorAll(selector)].filter(
        (part) => part.checkVisibility() && !part.closest('[inert], .unseen'),
      );

    const lists = shown('*').filter(
      (box) =>
        box.scrollHeight > box.clientHeight + 1 &&
        ['auto', 'scroll'].includes(getComputedStyle(box).overflowY),
    );
    const squeezed = lists.filter((box) => box.clientHeight < LEAST_LIST);

    const controls = shown('button, a.button, select, input').flatMap((control) => {
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (Math.min(width, height) < FINGER) return [`${name} is ${width}×${height}`];

      const isHit = (share) => control.contains(document.elementFromPoint(x + width / 2, y + height * share));
      return [0.3, 0.5, 0.7].every(isHit) ? [] : [`${name} cannot be tapped`];
    });

    for (const list of lists) list.scrollTop = 0;
    return [...squeezed.map((box) => `${box.className} is ${box.clientHeight} high`), ...controls];
  });
}

/** What lies within `reach` of the middle of the dungeon, where the hero is. */
export function overTheHero(page: Page, reach: number) {
  return page.evaluate((reach) => {
    const stage = document.querySelector('.run-stage').getBoundingClientRect();
    const [x, y] = [stage.x + stage.width / 2, stage.y + stage.height / 2];

    return [...document.querySelectorAll('.hud :is(button, .panel, .recent-lines, .callout)')].flatMap(
      (part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const covers = left < x + reach && right > x - reach && top < y + reach && bottom > y - reach;
        return covers ? [`${part.className} covers the hero`] : [];
      },
    );
  }, reach);
}

export function overlapping(page: Page, selector: string) {
  return page.evaluate((selector) => {
    const parts = [...document.querySelectorAll(selector)];
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 0.5;

    return parts.flatMap((under, index) =>
      parts.slice(index + 1).flatMap((over) => {
        const [a, b] = [under, over].map((part) => part.getBoundingClientRect());
        const covers = shared(a, b, 'left', 'right') && shared(a, b, 'top', 'bottom');
        return covers ? [`${over.className} (${over.textContent}) covers ${under.className}`] : [];
      }),
    );
  }, selector);
}
