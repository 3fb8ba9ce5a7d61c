import { expect, it } from 'vitest';
import { readLink } from './link.ts';

it('reads every parameter', () => {
  expect(readLink('?dungeon=cave&seed=a%26b&hero=thief&clock=turns&lang=ko&debug=1')).toEqual({
    run: { dungeon: 'cave', seed: 'a&b', hero: 'thief' },
    settings: { clock: 'turns', language: 'ko' },
    debug: true,
  });
});

it('asks for nothing with values that mean nothing', () => {
  expect(readLink('?dungeon=&seed=abc&clock=sundial&debug=0')).toEqual({
    run: null,
    settings: {},
    debug: false,
  });
});

it('takes a daily run before a dungeon', () => {
  expect(readLink('?dungeon=cave&daily=2026-01-31').run).toEqual({ day: '2026-01-31' });
});

it('keeps the seed 0, and makes one up only when there is none', () => {
  expect(readLink('?dungeon=cave&seed=0').run.seed).toBe('0');
  expect(readLink('?dungeon=cave').run.seed).toMatch(/^[a-z]{10}$/);
});
