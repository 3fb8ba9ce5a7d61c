import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newProfile } from '../progress/profile.ts';
import { readSave, writeSave } from './save-file.ts';

const save = { savedAt: 5, profile: { ...newProfile(), gold: 120, cleared: ['동굴'] }, run: null };
const text = writeSave(save);

describe('a save file', () => {
  it('reads back as it was written, even after an editor has laid it out', () => {
    expect(readSave(text)).toEqual({ save });
    expect(readSave(JSON.stringify(JSON.parse(text), null, 2))).toEqual({ save });
  });

  it('is damaged wherever it is cut off', () => {
    for (let length = 0; length < text.length; length++) {
      expect(readSave(text.slice(0, length))).toEqual({ fault: 'damaged' });
    }
  });

  it('is damaged when one figure has changed', () => {
    expect(readSave(text.replace('"gold":120', '"gold":128'))).toEqual({ fault: 'damaged' });
  });

  it('is never found in other JSON', () => {
    const isRefused = (json) => readSave(json).fault === 'damaged';
    fc.assert(fc.property(fc.json(), isRefused), { seed: 1 });
  });

  it('is newer by its version alone, whatever else has changed', () => {
    expect(readSave('{"mazelightSave":999,"shape":"unknown"}')).toEqual({ fault: 'newer' });
  });

  it('passes through the migrations from its own version on, in order', () => {
    const withGold = (change) => (old) => ({
      ...old,
      profile: { ...old.profile, gold: change(old.profile.gold) },
    });
    const migrations = [withGold((gold) => gold + 1), withGold((gold) => gold * 10)];
    const goldAt = (version) =>
      readSave(JSON.stringify({ ...JSON.parse(text), mazelightSave: version }), migrations).save.profile.gold;

    expect([1, 2, 3].map(goldAt)).toEqual([1210, 1200, 120]);
  });
});
