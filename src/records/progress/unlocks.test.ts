import { describe, expect, it } from 'vitest';
import { Catalogue } from '../../content/catalogue.ts';
import { dungeonSchema } from '../../content/schemas/dungeons.ts';
import { newProfile } from './profile.ts';
import { locksOn, openDungeons } from './unlocks.ts';

function world(dungeons) {
  const entries = Object.entries(dungeons).map(([id, more]) =>
    dungeonSchema.parse({ id, name: id, floors: 1, ...more }),
  );
  const content = {
    dungeons: new Catalogue('dungeons', entries),
    achievements: new Catalogue('achievements', [{ id: 'brave', count: 'steps' }]),
    heroes: new Catalogue('heroes', [{ id: 'anyone', unlock: {} }]),
  };

  return {
    openAfter: (...cleared) => openDungeons(content, { ...newProfile(), cleared }).map(({ id }) => id),
    locks: (unlock, progress = {}) => locksOn(content, { ...newProfile(), ...progress }, { unlock }),
  };
}

const BASE = {
  maze: { countsAsClear: false },
  dark: { endless: true, unlock: { clears: 1 } },
  crypt: { unlock: { clears: 2 } },
  star: { unlock: { dungeon: 'crypt' } },
};

describe('with every pack', () => {
  const { openAfter, locks } = world({ woods: {}, cave: {}, ...BASE });

  it('opens dungeons as others are cleared', () => {
    expect(openAfter()).toEqual(['woods', 'cave', 'maze']);
    expect(openAfter('woods')).toEqual(['woods', 'cave', 'maze', 'dark']);
    expect(openAfter('woods', 'cave')).toEqual(['woods', 'cave', 'maze', 'dark', 'crypt']);
    expect(openAfter('woods', 'cave', 'crypt')).toContain('star');
  });

  it('does not count a dungeon that is no clear', () => {
    expect(openAfter('maze')).toEqual(openAfter());
  });

  it('lists all that is still to do', () => {
    const unlock = { clears: 3, dungeon: 'cave', achievement: 'brave' };

    expect(locks(unlock, { cleared: ['woods'] })).toEqual([
      { kind: 'clears', needed: 3, done: 1 },
      { kind: 'dungeon', id: 'cave' },
      { kind: 'achievement', id: 'brave' },
    ]);
    expect(locks(unlock, { cleared: ['woods', 'cave', 'crypt'], achievements: ['brave'] })).toEqual([]);
  });
});

describe('with too few dungeons', () => {
  const { openAfter, locks } = world(BASE);

  it('lets off only the one that nothing could open', () => {
    expect(openAfter()).toEqual(['maze', 'crypt']);
    expect(openAfter('crypt')).toEqual(['maze', 'dark', 'crypt', 'star']);
  });

  it.each([{ clears: 3 }, { dungeon: 'gone' }, { dungeon: 'dark' }, { achievement: 'gone' }])(
    'counts %j as met',
    (unlock) => expect(locks(unlock)).toEqual([]),
  );
});
