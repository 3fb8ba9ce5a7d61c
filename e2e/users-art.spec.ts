import { COLOURS, channelsOf } from '../src/view/colours.ts';
import { writeFiles } from '../test/support/files.ts';
import { FROM_SOURCE, startPlaying } from '../test/support/playing.ts';
import { colourOf, inFolder, SPRITE_FOLDER, TILESET_FOLDER } from '../test/support/users-art.ts';
import { test } from './support/folder.ts';
import { button, inTheMaze } from './support/screens.ts';
import { expect } from './support/test.ts';

const [SOUTH, NORTH] = [0, 4];
/** The most that a shuttered lantern adds to a channel of its bearer's colours. */
const GLOW = 16;
const DUNGEON = { id: 'den', name: 'Den', tileset: 'Small', floors: 1, enemies: ['goblin_scout'], order: 0 };

const PACK = {
  'dungeons.json': [DUNGEON],
  'heroes.json': [{ id: 'lantern_bearer', sprite: 'blob' }],
  'monsters.json': [{ id: 'goblin_scout', spriteFolder: '0001' }],
  ...inFolder('sprites/blob', SPRITE_FOLDER),
  ...inFolder('sprites/0001', { 'Idle-Anim.png': SPRITE_FOLDER['Idle-Anim.png'] }),
  ...inFolder('tilesets/Small', TILESET_FOLDER),
};

/** From now on, gathers every colour that the maze shows in any frame. */
function watchColours(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector('.run-screen canvas');
    window.colours = new Set();

    const look = () => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      for (let index = 0; index < pixels.length; index += 7) window.colours.add(pixels[index] & 0xffffff);
      requestAnimationFrame(look);
    };
    look();
  });
}

async function coloursShown(page) {
  const colours = await page.evaluate(() => [...window.colours]);
  return colours.map((colour) => [colour & 0xff, (colour >> 8) & 0xff, colour >> 16]);
}

/** Presses the keys until a frame of that animation has been on screen, in the dark or in another's light. */
function expectFrame(page, anim, row, keys = []) {
  const plain = colourOf(anim, row);
  const unlit = channelsOf(COLOURS.unlit).map((tint, channel) => Math.floor((plain[channel] * tint) / 255));
  const isIt = (colour) =>
    [plain, unlit].some((wanted) =>
      wanted.every((value, channel) => colour[channel] >= value && colour[channel] <= value + GLOW),
    );

  return expect(async () => {
    for (const key of keys) await page.keyboard.press(key, { delay: 50 });
    expect((await coloursShown(page)).some(isIt), anim).toBe(true);
  }).toPass({ intervals: [200], timeout: 60_000 });
}

test("a user's sprite folders and tileset are drawn, and play reloads on a save", async ({
  page,
  folder,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const game = await startPlaying([...FROM_SOURCE, 'play', '--pack', writeFiles(folder, PACK)]);

  try {
    await page.setViewportSize({ width: 800, height: 500 });
    await page.goto(game.url);
    await button(page, 'Play').click();

    // With no XML, the blob has to be found in its sheet.
    await expect(button(page, 'Den').locator('img').first()).toHaveJSProperty('naturalWidth', 16);

    const reloaded = page.waitForEvent('load');
    writeFiles(folder, { 'dungeons.json': [{ ...DUNGEON, name: 'Lair' }] });
    await reloaded;
    await button(page, 'Play').click();
    await expect(button(page, 'Lair')).toBeVisible();

    await page.goto(`${game.url}?dungeon=den&seed=abc&clock=turns`);
    await inTheMaze(page);
    await watchColours(page);

    // The lantern tints the ground, so the variant and the two frames are known by their strongest channel.
    const isPure = (channel) => (colour) =>
      colour[channel] > 100 && colour.every((value, at) => at === channel || value < 40);
    await expect.poll(async () => (await coloursShown(page)).some(isPure(0))).toBe(true);
    await expect.poll(async () => (await coloursShown(page)).some(isPure(1))).toBe(true);
    await expect.poll(async () => (await coloursShown(page)).some(isPure(2))).toBe(true);

    await page.keyboard.press('KeyC');
    await expectFrame(page, 'Idle', SOUTH);
    await expectFrame(page, 'Idle', NORTH, ['KeyW']);
    await expectFrame(page, 'Attack', NORTH, ['Space']);
    await expectFrame(page, 'Walk', SOUTH, ['KeyS', 'KeyW']);
  } finally {
    await page.goto('about:blank');
    await game.stop();
  }
});
