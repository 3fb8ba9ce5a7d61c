import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACTIONS } from '../run/actions.ts';
import { bindingsOf } from './bindings.ts';
import { KEYS } from './keys.ts';
import { makerOf, PAD, padCapsOf } from './pad.ts';
import { rebind, unbind } from './rebind.ts';

const offer = (action, rank, input, scheme = KEYS) =>
  rebind(scheme, scheme.defaults, { action, rank }, input);

it('binds a free key in the slot that was chosen, and stores only the change', () => {
  expect(offer('north', 0, 'KeyI')).toEqual({ result: 'bound', rebound: { north: ['KeyI', 'ArrowUp'] } });
  expect(offer('vault', 1, 'KeyI').rebound).toEqual({ vault: ['KeyV', 'KeyI'] });
  expect(offer('north', 0, 'ArrowUp').rebound).toEqual({ north: ['ArrowUp', 'KeyW'] });
  expect(offer('vault', 1, 'KeyV').rebound).toEqual({});
});

it('takes a key from an action that has another', () => {
  const rebound = { vault: ['KeyW'], north: ['ArrowUp'] };
  expect(offer('vault', 0, 'KeyW')).toEqual({ result: 'taken', other: 'north', rebound });
});

it('swaps for the only key of an action, and refuses with nothing to swap', () => {
  const rebound = { vault: ['KeyB'], bag: ['KeyV'] };
  expect(offer('vault', 0, 'KeyB')).toEqual({ result: 'swapped', other: 'bag', given: 'KeyV', rebound });
  expect(offer('vault', 1, 'KeyB')).toEqual({ result: 'needed', other: 'bag' });
});

it('never gives away what pauses, nor a trigger', () => {
  const offers = [
    offer('vault', 0, 'Escape'),
    ...['Start', 'RT', 'LT+Start'].map((input) => offer('vault', 0, input, PAD)),
  ];
  expect(offers).toEqual(Array(4).fill({ result: 'reserved' }));
});

it('frees the d-pad, since the stick still moves', () => {
  const { result, rebound } = offer('potion', 0, 'Up', PAD);
  expect(result).toBe('taken');
  expect(padCapsOf(rebound, null)).toMatchObject({ potion: ['↑'], north: ['LS↑'] });
});

it('removes a key only from an action that has two', () => {
  const remove = (action, rank) => unbind(KEYS, KEYS.defaults, { action, rank });
  expect([remove('north', 0), remove('vault', 0), remove('vault', 1)]).toEqual([
    { north: ['ArrowUp'] },
    undefined,
    undefined,
  ]);
});

it('passes over stored bindings that make no sense, and keeps the rest', () => {
  const stored = {
    fly: ['KeyF'],
    strike: ['Escape', 'Nonsense'],
    vault: ['KeyO'],
    log: ['KeyO'],
  };
  expect(bindingsOf(KEYS, stored)).toEqual({ ...KEYS.defaults, vault: ['KeyO'] });
});

it.each([
  ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'RT+A'],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'R2+×'],
  ['057e-2009-Pro Controller', 'ZR+B'],
])('names the buttons of %s', (id, cap) => {
  expect(padCapsOf({}, makerOf(id)).skill1).toEqual([cap]);
});

describe.each([
  ['keys', KEYS, ['KeyF', 'KeyI', 'Tab']],
  ['buttons', PAD, ['LS', 'RT+Up', 'RT']],
])('%s', (_, scheme, others) => {
  const anyInput = fc.constantFrom(...Object.values(scheme.defaults).flat(), ...others);
  const anyAction = fc.constantFrom(...ACTIONS);

  function expectSound(bindings) {
    const inputs = Object.values(bindings).flat();
    const needed = ACTIONS.filter((action) => !scheme.alwaysReached.includes(action));

    expect(new Set(inputs).size).toBe(inputs.length);
    expect(inputs.filter((input) => !scheme.canBind(input))).toEqual([scheme.pause]);
    expect(needed.filter((action) => bindings[action].length === 0)).toEqual([]);
    expect(bindings.pause[0]).toBe(scheme.pause);
  }

  it('stay where the player put them when another action has since got one as its default', () => {
    const [input] = scheme.defaults.bag;
    const bindings = bindingsOf(scheme, { vault: [input] });

    expect(bindings).toEqual({ ...scheme.defaults, vault: [input], bag: [expect.any(String)] });
    expectSound(bindings);
  });

  it('reach every action whatever was stored', () => {
    const anyStored = fc.dictionary(anyAction, fc.array(anyInput, { maxLength: 3 }));
    expectSound(scheme.defaults);
    fc.assert(
      fc.property(anyStored, (stored) => expectSound(bindingsOf(scheme, stored))),
      { seed: 1 },
    );
  });

  it('do as each rebinding said, after any before it', () => {
    const anySlot = fc.record({ action: anyAction, rank: fc.constantFrom(0, 1) });
    const anyOffer = fc.tuple(
      anySlot.filter(({ action, rank }) => action !== 'pause' || rank > 0),
      anyInput,
    );

    function play(offers) {
      let bindings = scheme.defaults;
      for (const [slot, input] of offers) {
        const { rebound, other, given } = rebind(scheme, bindings, slot, input);
        if (!rebound) continue;

        bindings = bindingsOf(scheme, rebound);
        expectSound(bindings);
        expect(bindings[slot.action]).toContain(input);
        if (given) expect(bindings[other]).toEqual([given]);
      }
    }
    fc.assert(fc.property(fc.array(anyOffer, { maxLength: 30, size: 'max' }), play), { seed: 1 });
  });
});
