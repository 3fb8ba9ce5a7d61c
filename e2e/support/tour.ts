import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { shipped } from '../../test/support/content.ts';
import { speaking } from '../../test/support/languages.ts';
import { saveText } from '../../test/support/player-runs.ts';
import { inTheMaze, openPage } from './screens.ts';
import { plantSaves } from './storage.ts';
import { expect } from './test.ts';
import { SAVES, veteran } from './tour-saves.ts';

/** Going by their files takes in any page that is added. */
const HUB_PAGES = readdirSync('src/ui/hub/pages').flatMap((file) => file.match(/^(\w+)\.tsx$/)?.[1] ?? []);

/** Someone who is shown round the game in one language, and looks at each screen. */
class Visitor {
  readonly page: Page;
  readonly text;
  readonly look: (screen: string) => Promise<void>;

  constructor(page, language, look) {
    this.page = page;
    this.text = speaking(language, shipped);
    this.look = look;
  }

  /** In the dialog on top, if there is one. */
  async press(message: string, variables?) {
    const dialogs = this.page.locator('dialog[open]');
    const front = (await dialogs.count()) > 0 ? dialogs.last() : this.page;
    const name = this.text.say(message, variables).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

    await front
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first()
      .click();
  }

  openPage(name: string) {
    return openPage(this.page, this.text.say(`hub-${name}`), this.text.say('more'));
  }

  async go(query = '', file = '') {
    await this.page.goto(`./${file}?lang=${this.text.language}&clock=turns&${query}`);
  }

  async arriveWith(...saves: string[]) {
    await plantSaves(this.page, saves);
    await this.go();
  }

  async carryOn(save: string) {
    await this.arriveWith(save);
    await this.press('continue');
    await inTheMaze(this.page);
  }

  async lookAt(screen: string, selector: string) {
    await expect(this.page.locator(selector).last()).toBeVisible();
    await this.look(screen);
  }

  /** Looks at the dialog that opens, and closes it. */
  async lookAtDialog(screen: string, open: () => Promise<unknown>) {
    const dialogs = this.page.locator('dialog[open]');
    const before = await dialogs.count();

    await open();
    await expect(dialogs).toHaveCount(before + 1);
    await this.look(screen);
    await this.page.keyboard.press('Escape');
    await expect(dialogs).toHaveCount(before);
  }

  upload(name: string, text: string) {
    const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) };
    return () => this.page.locator('input[type=file]').first().setInputFiles(file);
  }
}

async function village(visitor: Visitor) {
  const { page } = visitor;
  await visitor.go();
  await visitor.lookAt('title', '.title-menu');
  await visitor.press('title-play');
  await visitor.lookAt('hub-newcomer', '.welcome');
  await visitor.press('more');
  await visitor.lookAt('hub-more', '.more');

  await visitor.arriveWith(saveText(null, { ...veteran(), tiers: { descent: 1 } }));
  await visitor.press('title-play');
  await page.locator('.flagship').click();
  await visitor.lookAt('hub-tiers', '.tiers');
  await page.locator('.dungeon-list .locked button').first().click();
  await visitor.look('hub-locked-dungeon');

  for (const name of HUB_PAGES) {
    await visitor.openPage(name);
    await visitor.lookAt(`hub-${name}`, '.hub-page > *');
  }

  await visitor.openPage('settings');
  await visitor.lookAtDialog('controls', () => visitor.press('setting-controls.gamepad'));
  await visitor.openPage('saves');
  await visitor.lookAtDialog('import', visitor.upload('save.json', saveText(null)));
  await visitor.openPage('packs');
  await visitor.lookAtDialog('pack-refused', visitor.upload('monsters.json', '[{ "id": "rat" "name": 1 }]'));
  await visitor.openPage('history');
  await visitor.lookAtDialog('replay-refused', visitor.upload('run.replay', 'not a replay'));
}

async function run(visitor: Visitor) {
  const { keyboard } = visitor.page;
  await visitor.carryOn(SAVES.bossFight());
  await visitor.look('boss-fight');
  await keyboard.press('KeyR');
  await visitor.lookAt('description', '.caption');

  const menus = { bag: 'KeyB', map: 'KeyM', inspect: 'KeyL', log: 'KeyJ', help: 'Slash' };
  for (const [menu, key] of Object.entries(menus))
    await visitor.lookAtDialog(menu, () => keyboard.press(key));

  await keyboard.press('Escape');
  await visitor.lookAt('pause', 'dialog[open]');
  await visitor.lookAtDialog('settings', () => visitor.press('pause-settings'));
  await visitor.lookAtDialog('abandon', () => visitor.press('pause-abandon'));
  await visitor.press('pause-leave');
  await visitor.lookAt('hub-with-a-run', '.dungeons');
  await visitor.lookAtDialog('replace-run', () => visitor.press('dungeon-enter'));
}

async function prompts(visitor: Visitor) {
  for (const prompt of ['pedestal', 'boon', 'forget', 'event']) {
    await visitor.carryOn(SAVES[prompt]());
    await visitor.lookAt(prompt, '.choices-armed');
  }

  await visitor.page.locator('.option:enabled').first().click();
  await expect(visitor.page.locator('.option')).toHaveCount(1);
  await visitor.lookAt('aftermath', '.choices-armed');
}

async function descent(visitor: Visitor) {
  await visitor.carryOn(SAVES.twoStairs());
  await visitor.lookAt('two-stairs', '.branch');
  await visitor.carryOn(SAVES.ware());
  await visitor.lookAt('ware', '.choices-armed');
  await visitor.press('prompt-bag');
  await visitor.lookAt('bag-at-a-ware', '.bag-relics');

  await visitor.carryOn(SAVES.lastBreath());
  await visitor.lookAt('badly-hurt', '.callout-button');
  await expect(async () => {
    await visitor.page.keyboard.press('Period');
    await expect(visitor.page.locator('.result')).toBeVisible({ timeout: 200 });
  }).toPass();
  await visitor.lookAt('result-died', '.recap .button');
}

async function endings(visitor: Visitor) {
  const { page } = visitor;
  await visitor.carryOn(SAVES.lastStairs());
  await page.keyboard.press('Enter');
  await visitor.lookAt('result-cleared', '.result');

  await visitor.go('dungeon=tiny_woods&seed=abc');
  await inTheMaze(page);
  await visitor.lookAt('first-floor', '.lesson');
  await page.keyboard.press('Escape');
  await visitor.press('pause-abandon');
  await visitor.press('pause-abandon');
  await visitor.lookAt('result-abandoned', '.result');
  await visitor.press('replay-watch');
  await visitor.lookAt('replay', 'dialog .place-name');
}

async function troubles(visitor: Visitor) {
  const { page } = visitor;
  await visitor.arriveWith(saveText(null), saveText(null).slice(0, 90));
  await visitor.lookAt('damaged-save', 'dialog[open]');

  await page.keyboard.press('Escape');
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('A staged fault') })));
  await visitor.lookAt('fault', 'dialog[open]');

  await visitor.arriveWith('{"mazelightSave":999}');
  await visitor.lookAt('newer-save', 'dialog[open]');
  await page.keyboard.press('Escape');
  await visitor.lookAt('storage-warning', '[role=alert]');

  const second = await page.context().newPage();
  await second.goto('./');
  await second.getByRole('button', { name: 'Play here' }).click();
  await second.getByRole('dialog').waitFor();
  await second.close();
  await visitor.lookAt('other-tab', '.centred');

  await page.route('**/packs/mystery/monsters.json*', (route) => route.fulfill({ body: '[{} {}]' }));
  await visitor.go();
  await visitor.lookAt('pack-problems', '.centred button');
}

async function tools(visitor: Visitor) {
  const { page } = visitor;
  await visitor.go('dungeon=old_crypt&seed=abc&debug=1');
  await inTheMaze(page);
  await page.keyboard.press('Backquote');
  await visitor.press('test-force-monsters');
  await page.keyboard.press('BracketRight');
  await visitor.lookAt('test-mode', '.test-flags');

  await visitor.go('', 'workshop.html');
  await visitor.lookAt('workshop', '.workshop main > *');
  await page
    .getByRole('button', { name: shipped.monsters.get('goblin_scout').displayName })
    .first()
    .click();
  await visitor.lookAt(
    'workshop-monster',
    '.workshop main input[inputmode], .workshop main input[type=number]',
  );
  await visitor.lookAtDialog('workshop-naming', () => visitor.press('workshop-new'));
  await visitor.lookAtDialog('workshop-picker', () =>
    page.locator('.workshop main .reference').first().click(),
  );
  await visitor.press('workshop-fight');
  await inTheMaze(page);
  await visitor.look('workshop-trial');
  await page.keyboard.press('Escape');
  await visitor.press('workshop-leave');
  await page.getByRole('button', { name: 'JSON' }).click();
  await visitor.lookAt('workshop-json', '.cm-content');

  for (const tab of ['pictures', 'mazes', 'play', 'balance', 'publish']) {
    await page
      .locator('.workshop-top nav')
      .getByText(visitor.text.say(`workshop-tab-${tab}`))
      .click();
    await visitor.lookAt(`workshop-${tab}`, '.workshop main > *');
  }

  const second = await page.context().newPage();
  await second.goto('./workshop.html');
  await second.locator('.halt button').click();
  await second.locator('.workshop-top').waitFor();
  await second.close();
  await visitor.lookAt('workshop-other-tab', '.halt a');

  await page.route('**/packs/mystery/monsters.json*', (route) => route.fulfill({ body: '[{} {}]' }));
  await visitor.go('', 'workshop.html');
  await visitor.lookAt('workshop-pack-problems', '.halt a');
}

/** Between them they show every screen. Each wants a browser that has never seen the game. */
export const LEGS = { village, run, prompts, descent, endings, troubles, tools };

export function tour(leg: keyof typeof LEGS, page: Page, language: string, look: Visitor['look']) {
  return LEGS[leg](new Visitor(page, language, look));
}
