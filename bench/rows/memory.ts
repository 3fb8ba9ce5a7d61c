import type { Page } from '@playwright/test';
import { enterAsImmortal, untilPlayable, withPage, withSite } from '../browser.ts';
import type { Amount } from '../harness.ts';

const EARLY = 20;
const LATE = 100;
/** What counts as flat. */
const MOST_GROWTH = 1.2;
const VISIT = { renderer: 'canvas', viewport: { width: 1280, height: 720 } } as const;

/** Takes one page down a hundred floors of the endless dungeon, and compares what it holds early and late. */
export function measureMemory(): Promise<Amount[]> {
  return withSite((url) =>
    withPage(VISIT, async (page) => {
      await enterAsImmortal(page, `${url}?dungeon=endless&clock=turns`);
      await page.keyboard.press('Backquote');

      const early = await heldAfter(page, 2, EARLY);
      const late = await heldAfter(page, EARLY + 1, LATE);
      console.error({ early, late });

      return [
        growthOf("The page's heap and buffers", late.bytes / early.bytes),
        growthOf("The page's elements and canvases", late.nodes / early.nodes),
      ];
    }),
  );
}

function growthOf(what: string, amount: number): Amount {
  const work = `${what}, floor ${LATE} to floor ${EARLY}`;
  return { kind: 'amount', work, amount, unit: '×', atMost: MOST_GROWTH };
}

async function heldAfter(page: Page, first: number, last: number) {
  for (let floor = first; floor <= last; floor++) await visitFloor(page, floor);

  const devtools = await page.context().newCDPSession(page);
  // The second collection takes what the first one's finalisers let go.
  await devtools.send('HeapProfiler.collectGarbage');
  await devtools.send('HeapProfiler.collectGarbage');

  const heap = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  return { bytes: heap.usedSize + heap.backingStorageSize, nodes };
}

/** Both ends of the floor are drawn, so that its pictures are made and freed. */
async function visitFloor(page: Page, floor: number): Promise<void> {
  await page.getByLabel('Floor', { exact: true }).fill(String(floor));
  await page.getByRole('button', { name: 'Jump' }).click();
  await page.locator('.place-floor', { hasText: `B${floor}F` }).waitFor();
  await untilPlayable(page);
  await page.getByRole('button', { name: 'Hero to exit' }).click();
  await page.evaluate('new Promise(requestAnimationFrame)');
}
