import { expect, it } from 'vitest';
import { DISABLINGS, expectToPlay, loadDisabling } from '../test/compatibility/released-packs.ts';

const TICKS = 600;

it.each(DISABLINGS.filter(({ outcome }) => outcome === 'loads'))(
  'loads and plays a 1.0 pack that disables $key',
  async ({ key, keys }) => {
    const content = await loadDisabling(keys);
    const [kind, id] = key.split('/');

    expect(content[kind].find(id)).toBeUndefined();
    for (const dungeon of content.dungeons.all) expectToPlay(content, dungeon.id, TICKS);
  },
);
