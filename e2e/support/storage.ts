import type { Page } from '@playwright/test';
import { readSave } from '../../src/records/save-file.ts';
import { button } from './screens.ts';

const DATABASE = 'mazelight/saves';

/** Every value in one of the game's object stores, in the order of their keys. */
function readStore(page: Page, store: string) {
  return page.evaluate(
    ([name, store]) =>
      new Promise<unknown[]>((resolve) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => {
          const reading = opening.result.transaction(store).objectStore(store).getAll();
          reading.onsuccess = () => resolve(reading.result);
        };
      }),
    [DATABASE, store],
  );
}

/** Oldest first. */
export function storedTexts(page: Page) {
  return readStore(page, 'saves') as Promise<string[]>;
}

export async function shelvedTexts(page: Page) {
  return (await readStore(page, 'shelf')).map((shelved) => shelved.text);
}

export async function latestSave(page: Page) {
  return readSave((await storedTexts(page)).at(-1) ?? '').save;
}

/** Visits as a new player, and leaves these saves behind, oldest first. The next visit finds them. */
export async function plantSaves(page: Page, texts: string[], url = './') {
  await page.goto(url);
  await button(page, 'Play').waitFor();

  await page.evaluate(
    ({ name, texts }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => {
          const writing = opening.result.transaction('saves', 'readwrite');
          for (const [index, text] of texts.entries()) writing.objectStore('saves').put(text, [1, index]);
          writing.oncomplete = resolve;
        };
      }),
    { name: DATABASE, texts },
  );
}
