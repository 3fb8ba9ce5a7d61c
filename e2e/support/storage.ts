import type { Page } from '@playwright/test';
import { readSave } from '../../src/records/saves/save-file.ts';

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
    [DATABASE, store] as const,
  );
}

/** Oldest first. */
export function storedTexts(page: Page) {
  return readStore(page, 'saves') as Promise<string[]>;
}

export async function shelvedTexts(page: Page) {
  return (await readStore(page, 'shelf')).map((shelved) => (shelved as { text: string }).text);
}

export async function latestSave(page: Page) {
  return readSave((await storedTexts(page)).at(-1) ?? '').save;
}

/** Visits, and leaves these saves in place of any others, oldest first. The next visit finds them. */
export async function plantSaves(page: Page, texts: string[], url = './') {
  await page.goto(url);
  await page.locator('.title-menu').waitFor();

  await page.evaluate(
    ({ name, texts }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => {
          const writing = opening.result.transaction('saves', 'readwrite');
          writing.objectStore('saves').clear();
          for (const [index, text] of texts.entries()) writing.objectStore('saves').put(text, [1, index]);
          writing.oncomplete = resolve;
          writing.onabort = () => reject(writing.error);
        };
      }),
    { name: DATABASE, texts },
  );
}

/** Fills the site's storage as another game on the same origin might, until not even a few kilobytes fit. */
export function fillStorage(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('another-game');
    opening.onupgradeneeded = () => opening.result.createObjectStore('junk', { autoIncrement: true });
    await new Promise((resolve) => opening.addEventListener('success', resolve));

    const fits = (bytes: number) =>
      new Promise((resolve) => {
        const writing = opening.result.transaction('junk', 'readwrite');
        writing.objectStore('junk').add(crypto.getRandomValues(new Uint8Array(bytes)));
        writing.oncomplete = () => resolve(true);
        writing.onabort = () => resolve(false);
      });
    for (const bytes of [60_000, 4000]) while (await fits(bytes));
  });
}
