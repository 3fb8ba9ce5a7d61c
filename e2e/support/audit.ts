import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Every rule that axe runs by default, its best practices included. */
export async function axeViolations(page: Page) {
  // Otherwise axe opens a blank page for each check, to gather the results of frames, and there are none.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();

  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** Text that a box or the window cuts off, or that spills out of its button or panel. What scrolls can be read. */
export function clippedText(page: Page) {
  return page.evaluate(() => {
    const AXES = [
      { start: 'left', end: 'right', overflow: 'overflowX' },
      { start: 'top', end: 'bottom', overflow: 'overflowY' },
    ];

    const WINDOW = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    /** A page may scroll down, but not sideways. */
    const PAGE = { ...WINDOW, top: -scrollY, bottom: document.documentElement.scrollHeight };

    function isCut(node, line, { start, end, overflow }) {
      // A font's line is taller than its letters.
      const slack = start === 'top' ? line.height / 5 : 1;
      let span = { from: line[start] + slack, to: line[end] - slack };
      let isInFlow = true;
      const leaves = (box) => span.from < box[start] || span.to > box[end];

      for (let element = node.parentElement; element !== document.body; element = element.parentElement) {
        const style = getComputedStyle(element);
        const box = element.getBoundingClientRect();
        const isFrame = isInFlow && element.matches('button, .button, .panel');
        if (style.display === 'contents') continue;

        if (['auto', 'scroll'].includes(style[overflow])) span = { from: box[start] + 1, to: box[end] - 1 };
        else if ((style[overflow] !== 'visible' || isFrame) && leaves(box)) return true;

        if (style.position === 'fixed') return leaves(WINDOW);
        if (style.position === 'absolute') isInFlow = false;
      }
      return leaves(PAGE);
    }

    function isClipped(node) {
      const shown = node.parentElement.checkVisibility({ visibilityProperty: true });
      if (!shown || !node.data.trim() || node.parentElement.closest('.unseen, option')) return false;

      const range = document.createRange();
      range.selectNodeContents(node);
      return [...range.getClientRects()].some((line) => AXES.some((axis) => isCut(node, line, axis)));
    }

    const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    const clipped = [];
    while (walker.nextNode()) if (isClipped(walker.currentNode)) clipped.push(walker.currentNode.data.trim());
    return clipped;
  });
}

/** Waits for fonts, pictures, a new size and whatever is fading or sliding in. */
export function settle(page: Page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);

    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });
}
