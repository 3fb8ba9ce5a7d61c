import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { openWorkshop, pngOf, spriteOf } from '../../test/support/workshop.ts';
import { SCHEMAS } from '../content/schemas/index.ts';
import { fieldsOf, shapeOf } from '../content/shape.ts';
import { DraftStore } from './draft/draft-store.ts';
import { withoutEntry } from './draft/edits.ts';
import { tuningOf, unreadOf, withUnread } from './draft/unfinished.ts';
import { entryText } from './entries/entry-json.ts';
import { typedNumber } from './form/typed-number.ts';
import { withDialTurned, withTuningKept } from './mazes/tuning.ts';
import { takeFiles } from './shell/take-files.ts';

const MONSTERS = ['goblin_scout', 'skeleton_archer'];
const PLANS = ['default', 'caves'];
const SPEED = shapeOf(fieldsOf(SCHEMAS.monsters.shape.stats).get('movespeed').schema);

const monster = (id) => ({ kind: 'monsters', id });
const plan = (id) => ({ kind: 'maze_configs', id });

/** What the designer would find on looking round. */
function found(workshop) {
  const { draft } = workshop;
  const own = (address) => workshop.library.value.find(address).own;

  return Object.fromEntries([
    ['title', draft.manifest.title],
    ...MONSTERS.flatMap((id) => [
      [`${id} name`, own(monster(id)).displayName],
      [`${id} speed`, own(monster(id)).stats?.moveSpeed],
      [`${id} rule`, own(monster(id)).rule],
      [`${id} picture`, spriteOf(workshop, monster(id))],
      [`${id} unread`, unreadOf(draft, monster(id))?.text.match(/"rule": ("\w+")/)[1]],
    ]),
    ...PLANS.flatMap((id) => [
      [`${id} slider`, tuningOf(draft, id)?.patrolReach],
      [`${id} reach`, own(plan(id)).patrolReach],
    ]),
  ]);
}

const keysOf = (text) => [...text].map((_, index) => text.slice(0, index + 1));

/** The entry's JSON with a new rule, after which a comma may be missing. */
function jsonWith(workshop, id, rule, comma) {
  const text =
    unreadOf(workshop.draft, monster(id))?.text ?? entryText(workshop.library.value.find(monster(id)));
  const rest = JSON.parse(text.replace(/^{ "rule": "\w+" /, '{'));
  return `{ "rule": "${rule}"${comma} ${JSON.stringify({ ...rest, rule: undefined }).slice(1)}`;
}

/** Each does what its control does, and gives what the designer expects to have changed. `n` is new each time. */
const EDITS = {
  name(workshop, { id, n }) {
    for (const text of keysOf(`N${n}`)) workshop.setField(monster(id), ['displayName'], text, 'typing');
    return { [`${id} name`]: `N${n}` };
  },
  speed(workshop, { id, n }) {
    for (const text of keysOf(`${n},25`))
      workshop.setField(monster(id), ['stats', 'moveSpeed'], typedNumber(text, SPEED), 'typing');
    return { [`${id} speed`]: n + 0.25 };
  },
  title(workshop, { n }) {
    for (const text of keysOf(`T${n}`)) workshop.setPackField(['title'], text, 'typing');
    return { title: `T${n}` };
  },
  async soundJson(workshop, { id, n }) {
    await workshop.typeJson(monster(id), jsonWith(workshop, id, `R${n}`, ','));
    return { [`${id} rule`]: `R${n}`, [`${id} unread`]: undefined };
  },
  async brokenJson(workshop, { id, n }) {
    await workshop.typeJson(monster(id), jsonWith(workshop, id, `R${n}`, ''));
    return { [`${id} unread`]: `"R${n}"` };
  },
  discardJson(workshop, { id }) {
    workshop.history.change(withUnread(workshop.draft, monster(id), undefined));
    return { [`${id} unread`]: undefined };
  },
  async picture(workshop, { id, n }) {
    await takeFiles(workshop, [new File([pngOf(n)], 'image.png')], monster(id));
    return { [`${id} picture`]: [...pngOf(n)] };
  },
  async sheet(workshop, { id, n }) {
    await takeFiles(workshop, [new File([`id,displayName\n${id},S${n}\n`], 'monsters.csv')]);
    return { [`${id} name`]: `S${n}` };
  },
  revert(workshop, { id }) {
    workshop.history.change(withoutEntry(workshop.draft, monster(id)));
    return Object.fromEntries(
      ['name', 'speed', 'rule', 'picture', 'unread'].map((part) => [`${id} ${part}`, undefined]),
    );
  },
  slide(workshop, { maze, n }) {
    workshop.history.change(
      withDialTurned(workshop.draft, shipped.maze_configs.get(maze), 'patrolReach', 100 + n),
      'dial',
    );
    return { [`${maze} slider`]: 100 + n };
  },
  keepSliders(workshop, { maze }, before) {
    workshop.history.change(withTuningKept(workshop.draft, workshop.library.value.find(plan(maze))));
    return {
      [`${maze} reach`]: before[`${maze} slider`] ?? before[`${maze} reach`],
      [`${maze} slider`]: undefined,
    };
  },
};

const action = fc.record({
  act: fc.constantFrom(...Object.keys(EDITS), 'undo', 'redo', 'reload'),
  id: fc.constantFrom(...MONSTERS),
  maze: fc.constantFrom(...PLANS),
  tab: fc.constantFrom('entries', 'pictures', 'mazes', 'play', 'balance', 'publish'),
});

let sites = 0;

async function reloaded(workshop, site) {
  const [leaving, coming] = [new DraftStore(), new DraftStore()];
  await leaving.open(site);
  await leaving.save(workshop.draft);
  leaving.close();

  const draft = await coming.open(site);
  coming.close();
  return openWorkshop(draft);
}

async function carryOut(actions) {
  const site = `site-${++sites}/workshop`;
  let workshop = openWorkshop();
  let [past, expected, future] = [[], found(workshop), []];

  for (const [index, { act, tab, ...subject }] of actions.entries()) {
    if (act === 'reload') {
      [workshop, past, future] = [await reloaded(workshop, site), [], []];
    } else if (act === 'undo' || act === 'redo') {
      const [from, to] = act === 'undo' ? [past, future] : [future, past];
      workshop.history[act]();
      if (from.length > 0) [, expected] = [to.push(expected), from.pop()];
    } else {
      const changes = await EDITS[act](workshop, { ...subject, n: index + 1 }, expected);
      [past, expected, future] = [[...past, expected], { ...expected, ...changes }, []];
    }

    workshop.show(tab);
    expect(found(workshop)).toEqual(expected);
  }
}

it('loses nothing that was typed, through any edits, undoing, tab switches and reloads', {
  tags: 'slow',
}, async () => {
  const actions = fc.array(action, { minLength: 10, maxLength: 40, size: 'max' });
  await fc.assert(fc.asyncProperty(actions, carryOut), { seed: 17, numRuns: 40 });
});
