import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bytesOf, shipped } from '../../../test/support/content.ts';
import { projectorOf, replayOf } from '../../../test/support/replays.ts';
import { LARGEST_REPLAY_BYTES, readReplay, replayFileName, writeReplay } from './replay-file.ts';

const replay = replayOf(shipped, { dungeon: 'classic_maze' });
const file = writeReplay(replay);
const edited = (change) => bytesOf({ mazelightReplay: 1, ...replay, ...change });

function faultOf(read) {
  try {
    read();
  } catch (error) {
    return error.fault ?? error;
  }
}

describe('a replay file', () => {
  it('reads the same unpacked, and packed again by another program', () => {
    expect(readReplay(edited({}))).toEqual(replay);
    expect(readReplay(gzipSync(edited({})))).toEqual(replay);
  });

  it.each([
    ['empty', () => new Uint8Array(), 'foreign'],
    ['a save', () => bytesOf({ mazelightSave: 1 }), 'foreign'],
    ['some other gzip file', () => gzipSync('hello'), 'foreign'],
    ['plain and cut off', () => edited({}).subarray(0, 500), 'damaged'],
    ['without commands', () => edited({ commands: null }), 'damaged'],
    ['upgraded without end', () => edited({ start: { ...replay.start, upgrades: { a: 1e15 } } }), 'damaged'],
    ['of a later format', () => bytesOf({ mazelightReplay: 2 }), 'newer'],
    ['with a later film', () => edited({ film: { version: 99 } }), 'newer'],
    ['huge', () => new Uint8Array(LARGEST_REPLAY_BYTES + 1), 'oversized'],
    ['small, but huge unpacked', () => gzipSync(new Uint8Array(LARGEST_REPLAY_BYTES + 1)), 'oversized'],
  ])('that is %s is refused as such', (_what, bytes, fault) => {
    expect(faultOf(() => readReplay(bytes()))).toBe(fault);
  });

  it('is damaged wherever it is cut off or has a bit flipped', () => {
    const places = Array.from(
      { length: 20 },
      (_, index) => 12 + Math.floor((index * (file.length - 13)) / 19),
    );

    for (const at of places) {
      expect(
        faultOf(() => readReplay(file.subarray(0, at))),
        `cut at ${at}`,
      ).toBe('damaged');
      expect(
        faultOf(() => readReplay(file.with(at, file[at] ^ 1))),
        `flipped at ${at}`,
      ).toBe('damaged');
    }
  });

  it.each([
    ['a map too large to hold', { state: { width: 1e9 } }],
    ['a cell off the map', { sight: [1e9] }],
    ['no hero', { state: { hero: null } }],
    ['a monster that it does not name', { state: { enemies: { 1: { monster: 'nobody' } } } }],
  ])('whose film has %s is damaged when that comes to be shown', (_what, frame) => {
    const film = { ...replay.film, frames: [replay.film.frames[0], { wait: 5, ...frame }] };
    const reader = projectorOf(shipped, readReplay(edited({ film })));

    expect(reader.show(4).seen.floor).toBe(1);
    expect(faultOf(() => reader.show(5))).toBe('damaged');
  });

  it('is named safely, whatever its seed', () => {
    expect(replayFileName('cave', '../a b/7')).toBe('cave--a-b-7.replay');
    expect(replayFileName('cave', `${'x'.repeat(500)}/7`)).toMatch(/^x{58}-7\.replay$/);
  });

  it('has a name of its own for each dungeon and seed, in any script', () => {
    expect(replayFileName('소금_광산', '하나/0')).toBe('소금_광산-하나-0.replay');
    expect(Buffer.byteLength(replayFileName('𠀋'.repeat(500)))).toBeLessThan(255);
  });
});
